// Claiming some or all of the remaining tricks.

import { html } from "../dom.js";
import { state } from "../server.js";
import { plural } from "../words.js";
import { openAnswer, submitAndClose } from "./dialog.js";
import { form, submitButton } from "./window.js";

function claimForm({ remaining, sure, rule }) {
  // Nothing is given up unless the player chooses to, so the form starts at all the tricks.
  const choice = (_, tricks) => {
    const all = tricks === remaining;
    const radio = html("input", { type: "radio", name: "tricks", value: tricks, checked: all, "data-first": all });
    return html("label", radio, html("span", `${tricks}`));
  };
  // The robots may finish a trick behind the dialog, and then the number would mean something else.
  const send = ({ tricks }) =>
    state.remaining === remaining ? submitAndClose("claim", { tricks: Number(tricks) }) : openClaim();
  const question = html("legend", `${plural(remaining, "trick")} to play. How many does your side take?`);
  const check =
    rule === "sure" ? `You are sure of ${sure}, however the cards lie.` : "The claim is checked double dummy.";
  return form(
    send,
    html("fieldset.numbers", question, Array.from({ length: remaining + 1 }, choice)),
    html("p.quiet", `${check} If a claim is refused, play goes on.`),
    html("div.buttons", submitButton("Claim")),
  );
}

export function openClaim() {
  openAnswer("Claim", "small", ["claim"], claimForm);
}
