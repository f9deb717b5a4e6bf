// Claiming some or all of the remaining tricks.

import { html } from "../dom.js";
import { state } from "../server.js";
import { plural } from "../words.js";
import { submitAndClose } from "./dialog.js";
import { form, openDialog, submitButton } from "./window.js";

export function openClaim() {
  const { remaining } = state;
  const choice = (_, tricks) => {
    const all = tricks === remaining;
    const radio = html("input", { type: "radio", name: "tricks", value: tricks, checked: all, "data-first": all });
    return html("label", radio, html("span", `${tricks}`));
  };
  // The robots may finish a trick behind the dialog, and then the number would mean something else.
  const send = ({ tricks }) =>
    state.remaining === remaining ? submitAndClose("claim", { tricks: Number(tricks) }) : openClaim();
  const question = html("legend", `${plural(remaining, "trick")} to play. How many does your side take?`);
  openDialog(
    "Claim",
    "small",
    form(
      send,
      html("fieldset.numbers", question, Array.from({ length: remaining + 1 }, choice)),
      html("p.quiet", "The claim is checked. If it is refused, play goes on."),
      html("div.buttons", submitButton("Claim")),
    ),
  );
}
