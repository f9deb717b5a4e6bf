// Steps through played boards. Text from files reaches the page only as text nodes.

import { button, byId, html, show } from "../../page/dom.js";
import { auctionTable } from "../../page/parts/auction.js";
import { verdictList, withRemarks, withTens } from "../../page/parts/verdicts.js";
import { createReplay } from "../../page/table/replay.js";
import { coloured, plural, SEAT_NAMES, signed } from "../../page/words.js";

const boards = [...document.querySelectorAll("script.play")].map((data) => JSON.parse(data.textContent));
const BOARD_KEYS = { p: "previous-board", n: "next-board" };
const LEADING = 3;
let replay;
let starting;

/** The solver, if the report carries one, starts with the first card that leaves the record. */
const solver = globalThis.Overtrick && {
  async cardValues(position) {
    starting ??= globalThis.Overtrick.start();
    return (await starting).cardValues(position);
  },
  cancel: () => starting?.then((started) => started.cancel()),
};

const nameOf = ({ number, room, outcome, declarer }) =>
  `Board ${number ?? "?"}${room ? `, ${room.toLowerCase()} room` : ""}: ${outcome}${declarer ? ` by ${SEAT_NAMES[declarer]}` : ""}`;

function drawAuction(board) {
  const explained = board.auction.filter((made) => made.note);
  const marked = (made) => ({ ...made, mark: made.note !== null && `${explained.indexOf(made) + 1 || "!"}` });
  const notes = explained.map((made, index) => html("p", coloured(`${index + 1}. ${made.note}`)));
  const table = auctionTable({ ...board, auction: withRemarks(board.auction.map(marked), board.verdicts) });
  show(
    byId("auction"),
    board.auction.length > 0 && [html("h2", "Auction"), table, html("div", { id: "notes" }, notes)],
  );
}

function drawComments({ comments, steps }, count) {
  const said = comments.filter(([after]) => after <= count || !steps[count]?.card);
  const element = byId("comments");
  show(element, said.length > 0 && [html("h2", "Comments"), said.map(([, text]) => html("p", coloured(text)))]);
  element.scrollTop = count ? element.scrollHeight : 0;
}

function drawVerdicts({ verdicts }) {
  const link = ({ kind, at }, content) => kind === "card" && button(content, () => replay.jump(at), { class: "link" });
  show(byId("verdicts"), verdicts && verdictList(verdicts, link, { title: "What cost most here", folded: true }));
}

/** The session's three costliest errors, each of which leads to its board and its verdict. */
function drawLeading() {
  const player = boards.find((board) => board.verdicts)?.verdicts.player;
  if (player === undefined) return;
  const errors = boards.flatMap((board, index) =>
    (board.verdicts?.costliest ?? []).map((each) => ({ ...each, index })),
  );
  const open = ({ index, kind, at }) => {
    choose(index);
    if (kind === "card") replay.jump(at);
    else byId("verdicts").scrollIntoView({ block: "nearest" });
  };
  const item = (error) => {
    const what = withTens(`Board ${boards[error.index].number ?? "?"}. ${error.heading}`);
    return html(
      "li",
      html(
        "p.what",
        button(what, () => open(error), { class: "link" }),
        html("span.charge", error.cost),
      ),
    );
  };
  const leading = errors.sort((one, other) => other.amount - one.amount).slice(0, LEADING);
  show(
    byId("leading"),
    html("h2", leading.length ? `What cost ${player} most` : `No call or card of ${player} was an error`),
    html("ol.costliest", leading.map(item)),
  );
}

function choose(index) {
  const board = boards[index];
  byId("boards").selectedIndex = index;
  byId("previous-board").disabled = index === 0;
  byId("next-board").disabled = index === boards.length - 1;
  const facts = [board.score !== null && `Score NS ${signed(board.score)}`, board.par && `Par ${board.par}`];
  show(byId("summary"), coloured(facts.filter(Boolean).join(" · ")));
  const ending = board.tricks === null ? "No result is recorded." : `Declarer scored ${plural(board.tricks, "trick")}.`;
  const onStep = (count) => drawComments(board, count);
  solver?.cancel();
  replay = createReplay({ ...board, ending }, { solver, bottom: board.verdicts?.seat, onStep });
  show(byId("stage"), replay.element);
  show(byId("cards"), board.steps[0]?.card && [html("h2", "Play"), replay.plays]);
  drawAuction(board);
  drawVerdicts(board);
  fillScreen();
}

/** The table and its buttons take what the headings leave of the first screen. */
function fillScreen() {
  byId("stage").style.setProperty("--above", `${byId("stage").offsetTop}px`);
}

function view(playing) {
  byId("replay").hidden = !playing;
  byId("records").hidden = playing;
  byId("show-play").ariaPressed = playing;
  byId("show-records").ariaPressed = !playing;
  fillScreen();
}

function onKey(event) {
  if (byId("replay").hidden || event.ctrlKey || event.altKey || event.metaKey || replay.onKey(event)) return;
  if (event.key in BOARD_KEYS) byId(BOARD_KEYS[event.key]).click();
}

document.documentElement.dataset.theme = "light";
document.onkeydown = onKey;
window.onresize = fillScreen;
byId("boards").append(...boards.map((each) => new Option(nameOf(each))));
byId("boards").onchange = (event) => choose(event.target.selectedIndex);
byId("previous-board").onclick = () => choose(byId("boards").selectedIndex - 1);
byId("next-board").onclick = () => choose(byId("boards").selectedIndex + 1);
byId("show-play").onclick = () => view(true);
byId("show-records").onclick = () => view(false);
byId("branching").hidden = !solver;
byId("masthead").append(byId("views"));
byId("views").hidden = false;
drawLeading();
view(true);
choose(
  Math.max(
    0,
    boards.findIndex((board) => board.verdicts),
  ),
);
if ((byId("records").dataset.first && !byId("leading").firstChild) || location.hash) view(false);
