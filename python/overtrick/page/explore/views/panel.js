// The tabs beside the table.

import { html } from "../../dom.js";
import { control } from "./controls.js";
import { hasOdds } from "./felt.js";
import { field, fieldQuestions, hasField } from "./field.js";
import { lines } from "./lines.js";
import { hasNotes, notes } from "./record.js";
import { seat, seatQuestions } from "./seat.js";
import { suitQuestions, suits } from "./suits.js";
import { callsQuestions, hasVerdicts, verdicts, verdictsQuestions } from "./verdicts.js";

/** A tab is drawn by `draw(desk, ...answers)`, with the engine's answers so far to its `questions(desk)`. */
const TABS = {
  Play: { draw: lines },
  Verdicts: { draw: verdicts, questions: verdictsQuestions, offered: hasVerdicts },
  Notes: { draw: notes, offered: ({ study }) => hasNotes(study.board) },
  "This seat": { draw: seat, questions: seatQuestions, offered: hasOdds },
  Suits: { draw: suits, questions: suitQuestions, offered: hasOdds },
  Field: { draw: field, questions: fieldQuestions, offered: hasField },
};

const offered = (desk) => Object.keys(TABS).filter((name) => TABS[name].offered?.(desk) ?? true);
const current = (desk) => (offered(desk).includes(desk.tab) ? desk.tab : "Play");

/** The solver's jobs for the marks on the auction, and for the tab in sight. */
export function panelJobs(desk) {
  if (desk.editing || desk.playingOut !== null) return [];
  const questions = [...callsQuestions(desk), ...(TABS[current(desk)].questions?.(desk) ?? [])];
  return questions.map((question) => ({
    key: JSON.stringify(question),
    ask: (signal) => desk.engine.ask(question, signal),
  }));
}

export function panel(desk) {
  const name = current(desk);
  const tab = (each) => control("button", "tab", each, { "aria-pressed": each === name }, each);
  const answers = (TABS[name].questions?.(desk) ?? []).map((question) => desk.solving.answer(JSON.stringify(question)));
  return [
    offered(desk).length > 1 ? html("div.tabs", offered(desk).map(tab)) : html("h2", name),
    html("div.sheet", { "data-key": name }, TABS[name].draw(desk, ...answers)),
  ];
}
