// The facts around the table: the deal and contract, the tricks, the standing, and the result.

import { commandButton, run } from "../commands.js";
import { button, byId, html, showIfChanged } from "../dom.js";
import { callChip } from "../parts/auction.js";
import { state } from "../server.js";
import { SEAT_NAMES, VULNERABLE, coloured, otherSide, sideOf, signed } from "../words.js";

const figure = (label, value) => html("span.figure-pair", html("small", label), " ", html("b", `${value}`));

function drawFacts() {
  const { number, vulnerable, contract, declarer, sheet } = state;
  showIfChanged(byId("facts"), [number, vulnerable, contract, declarer, sheet.kind], () => [
    declarer &&
      button([callChip(contract), ` by ${SEAT_NAMES[declarer]}`], () => run("auction"), {
        id: "contract",
        title: "Review the auction",
      }),
    html(
      "small",
      html("span.number", `${sheet.kind === "duplicate" ? "Board" : "Deal"} ${number} · `),
      VULNERABLE[vulnerable],
    ),
  ]);
}

function drawTally() {
  const { tricks, needed, declarer, seat, phase } = state;
  showIfChanged(byId("tally"), [tricks, needed, declarer, seat, phase], () => {
    if (phase !== "play") return null;
    const us = sideOf(seat);
    const target = `We need ${us === sideOf(declarer) ? needed : 14 - needed}`;
    return [
      button([figure("We", tricks[us]), " ", figure("They", tricks[otherSide(us)])], () => run("trick"), {
        title: "Tricks won. Shows the last trick",
      }),
      html("small", target),
    ];
  });
}

function drawStanding() {
  const { kind, title, us, totals, games, part_scores: parts, imps } = state.sheet;
  const side = (label, key) => html("span.side",
    figure(label, totals[key]),
    kind === "rubber" &&
      games[key] > 0 &&
      html("span.games", { role: "img", "aria-label": `games won: ${games[key]}` }, "★".repeat(games[key])),
    parts[key] > 0 && html("span.tag", { title: "Part-score towards game" }, `${parts[key]} on`),
  );
  showIfChanged(byId("standing"), state.sheet, () => {
    const figures =
      kind === "duplicate" ? figure("IMPs", signed(imps ?? 0)) : [side("We", us), " ", side("They", otherSide(us))];
    return button([html("span.title", title), " ", figures], () => run("score"), {
      title: "Score sheet (E)",
      "data-key": "standing",
    });
  });
}

function drawResult() {
  const { result, sheet } = state;
  showIfChanged(
    byId("result"),
    [result, sheet.finished, sheet.summary, state.actions],
    () =>
      result && [
        html("h2", coloured(result.text)),
        result.points !== 0 && html(result.points > 0 ? "p.points.gain" : "p.points.loss", signed(result.points)),
        html(
          "ul",
          result.lines.map((line) => html("li", coloured(line), " ")),
        ),
        html(
          "div.buttons",
          commandButton("review", { label: "Review" }),
          commandButton("score", { label: "Score" }),
          commandButton("next", { class: "primary", label: sheet.finished ? "New game" : "Next deal" }),
        ),
      ],
  );
}

export function drawPlaques() {
  drawFacts();
  drawTally();
  drawStanding();
  drawResult();
}
