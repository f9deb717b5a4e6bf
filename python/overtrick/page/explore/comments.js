// Work in a file. It travels in comments, so that the record in the file stays the record.

import { cardText, clockwise } from "../words.js";
import { boardAddress, boardAt } from "./address.js";
import { handsOf, readDeal } from "./notation.js";
import { dealText, faultOf, holderOf, isContract, tricksLeft } from "./rules.js";
import { BLANK_BOARD, Study } from "./study.js";
import { cardsOf } from "./tree.js";

const VERSION = "1";
const OURS = /^Overtrick (variations|other contract|analysis) v(\d+):\s(.*)$/s;

const comment = (kind, text) => [0, `Overtrick ${kind} v${VERSION}: ${text}`];
const spaced = (lines) => lines.replace(/(?<=[^(])(?=[CDHS(])/g, " ");

/** The record, with the lines of every contract that was tried. The first card shows who declares. */
export function rowWithWork(study) {
  const { board } = study;
  const written = ({ setup: { contract, deal }, lines, isRecords }) =>
    isRecords
      ? comment("variations", spaced(lines))
      : comment("other contract", `${contract}${deal === board.deal ? "" : ` with ${deal}`}: ${spaced(lines)}`);
  return { ...board, comments: [...board.comments, ...study.trials.map(written)] };
}

/** For programs that know no variations: the line as the play of nobody, with the record in a comment. */
export function rowOfLine(study) {
  const { board, setup, moment, hasRecordedContract } = study;
  const end = moment?.end;
  const play = cardsOf(end?.path ?? []);
  const asBid = hasRecordedContract && setup.dealer === board.dealer;
  if (asBid && setup.vulnerable === board.vulnerable && play.join() === board.play.join()) return board;
  return {
    ...BLANK_BOARD,
    board: board.board,
    ...(asBid && { auction: board.auction, notes: board.notes }),
    ...setup,
    play,
    tricks: end && !tricksLeft(end.position) ? end.position.won : null,
    comments: [comment("analysis", `this was tried, and not played at a table. The record is #${boardAddress(board)}`)],
  };
}

function checked(board, setup, text) {
  const lines = text.toUpperCase().replaceAll("10", "T").replace(/[\s,]/g, "");
  if (!/^([CDHS][2-9TJQKA]|[()])*$/.test(lines)) throw new Error("it holds something that is not a card");
  const { root } = new Study(board, { setup });
  if (!root) throw new Error("it has no contract to be played in");
  root.addLines(lines, (card) => {
    throw new Error(`${cardText(card)} cannot be played where it stands`);
  });
  return { setup, lines };
}

function otherContract(board, text) {
  const [, contract, hands, lines] = text.match(/^(\w+)(?:\s+with\s+(.:[^:]*))?:\s*(.*)$/s) ?? [];
  if (!isContract(contract)) throw new Error("it names no contract");
  const deal = hands ? dealText(readDeal(hands)) : board.deal;
  const leader = !faultOf(handsOf(deal)) && holderOf(handsOf(deal), lines.slice(0, 2));
  if (!leader) throw new Error("it does not fit the hands");
  return checked(board, { ...new Study(board).setup, deal, contract, declarer: clockwise(leader, 3) }, lines);
}

/** Each gives the `setup` and `lines` that a comment holds, and the `board` if that is not the row itself. */
const READERS = {
  variations: (row, text) => checked(row, new Study(row).setup, text),
  "other contract": otherContract,
  analysis(row, text) {
    const board = boardAt(new URLSearchParams(text.slice(text.indexOf("#") + 1).replace(/\s/g, "")));
    return { board, setup: new Study(row).setup, lines: row.play.join("") };
  },
};

/** A row as its `board`, and the `trials` that were in its comments. One that cannot be read stays a comment. */
export function splitWork(row, warn) {
  const trials = [];
  const stays = ([, text]) => {
    const [, kind, version, content] = text.trim().match(OURS) ?? [];
    if (!kind) return true;
    try {
      if (version !== VERSION) throw new Error("a later version of Overtrick wrote it");
      trials.push(READERS[kind](row, content));
      return false;
    } catch (error) {
      warn(`board ${row.board}: a comment’s variations are not shown, as ${error.message}`);
      return true;
    }
  };
  const comments = row.comments.filter(stays);
  return { board: { ...(trials.find((trial) => trial.board)?.board ?? row), comments }, trials };
}
