// The player's record, a file of his boards, and a problem's link.

import { closeDialog, dialog, field, form, openDialog, showProblem, submitButton } from "../dialogs/window.js";
import { html, show, table } from "../dom.js";
import { upload } from "../files.js";
import { plural } from "../words.js";
import { ask } from "./asking.js";
import { themeName } from "./notes.js";

export function nextDue({ next_due: time }) {
  const when = time && new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return when ? `The next repeat is due on ${when}.` : "";
}

function lately(recent) {
  const label = `${recent.filter(Boolean).length} of the last ${recent.length}`;
  const mark = (solved) => html(solved ? "span.gain" : "span.loss", solved ? "✓" : "✗");
  return recent.length > 0 && html("span.lately", { role: "img", "aria-label": label }, recent.map(mark));
}

export async function openRecord() {
  const body = openDialog("Your record", "record");
  const record = await ask("record").catch((error) => showProblem(error.message));
  if (!record) return;
  const row = ({ theme = "all", tried, solved, recent, due }) => [
    themeName(theme),
    `${solved} of ${tried}`,
    lately(recent),
    `${due || ""}`,
  ];
  show(
    body,
    record.themes.length > 0 &&
      table("listing", ["Theme", "Solved", "Lately", "Due"], [...record.themes, record].map(row)),
    html(
      "p.quiet",
      "Only your first try counts. A problem that you miss comes back at growing intervals. ",
      nextDue(record),
    ),
  );
}

export function openLink(problem) {
  const link = `${location.href.split("#")[0]}#problem=${problem}`;
  const box = html("textarea.share", { readonly: true, rows: 5, "aria-label": "Link", "data-first": true }, link);
  openDialog("A link to this problem", "", box, html("p.quiet", "The part from the # on opens it in any Overtrick."));
  box.select();
}

/** Judges the boards one at a time, for as long as the dialog is open, and then calls `done`. */
export function openFile(done) {
  const players = html("select", { name: "player", required: true });
  const status = html("p.quiet", { role: "status" }, "Each of your errors in it becomes a problem.");
  const go = submitButton("Find my errors");
  let file = null;

  async function choose({ target }) {
    showProblem(null);
    show(players);
    file = await upload(target.files[0]);
    const found = await ask("players", { file });
    show(
      players,
      found.players.map(([name, label]) => html("option", { value: name }, label)),
    );
    showProblem(found.warnings[0]);
  }

  async function judge({ player }) {
    showProblem(null);
    go.disabled = true;
    let found = 0;
    for (let index = 0, boards = 1; index < boards; index++) {
      if (!(go.isConnected && dialog.open)) return;
      show(
        status,
        html(
          "span.busy",
          `Judging board ${index + 1}${index ? ` of ${boards}: ${plural(found, "error")} so far` : ""}`,
        ),
      );
      const judged = await ask("judge", { file, player, index });
      [boards, found] = [judged.boards, found + judged.found];
    }
    show(status, `No errors of ${player} were found.`);
    if (!found || !go.isConnected) return;
    closeDialog();
    done();
  }

  const told = (work) => (value) =>
    work(value)
      .catch((error) => showProblem(error.message))
      .finally(() => (go.disabled = false));
  const chooser = html("input", { type: "file", required: true, onchange: told(choose), "data-first": true });
  const fields = [field("Played boards", chooser), field("Player", players)];
  openDialog("Practise from a file", "", form(told(judge), fields, status, html("div.buttons", go)));
}
