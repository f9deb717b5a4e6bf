// A player's verdicts on one deal, as analysis/judging/reports.py gives them.

import { html } from "../dom.js";
import { coloured } from "../words.js";

const FEW = 1;

export const withTens = (text) => coloured(text.replace(/(?<=[♠♥♦♣])T/g, "10"));

/** "An error: why" with its name in bold. */
export function verdictText(text) {
  const [, name, why] = text.match(/^([^:]*:)(.*)$/s);
  return [html("b", name), withTens(why)];
}

/** The calls of an auction, each with the `remark` on it, for `auctionTable`. */
export function withRemarks(calls, verdicts) {
  const remarks = [...(verdicts?.costliest ?? []), ...(verdicts?.others ?? [])];
  return calls.map((made, at) => ({ ...made, remark: remarks.find((each) => each.kind === "call" && each.at === at) }));
}

/** `link(remark, content)` gives a control that leads to the call or card, or nothing. */
function remarkItem(remark, link) {
  const heading = withTens(remark.heading);
  return html(
    "li",
    html("p.what", link(remark, heading) || html("span", heading), remark.cost && html("span.charge", remark.cost)),
    html("p", verdictText(remark.text)),
  );
}

/** The three errors that cost most come first. If `folded`, a longer list of others opens on request. */
export function verdictList({ costliest, others, gaps, reading }, link, { title = "What cost most", folded } = {}) {
  const items = (remarks) => remarks.map((remark) => remarkItem(remark, link));
  const rest = html("ul", items(others));
  return html(
    "div.verdicts",
    html("h3", title),
    costliest.length ? html("ol.costliest", items(costliest)) : html("p", "Nothing here was an error."),
    others.length > 0 &&
      (folded && others.length > FEW
        ? html("details", html("summary", `${others.length} other verdicts`), rest)
        : [html("h3", "Other verdicts"), rest]),
    html("p.quiet", [...gaps, reading].join(" ")),
  );
}
