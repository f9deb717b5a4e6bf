// A study in the page's address, after the "#", so that it can be reloaded and shared.

import { cardText, SEATS, VULNERABLE } from "../words.js";
import { readDeal } from "./notation.js";
import { dealText, isContract } from "./rules.js";
import { BLANK_BOARD, Study } from "./study.js";
import { cardsOf } from "./tree.js";

const VERSION = "1";
// Chat programs end a link at a bracket or a space.
const escaped = (text) => text.replaceAll("(", "_").replaceAll(")", "-");
const unescaped = (text) => text.replaceAll("_", "(").replaceAll("-", ")");
const dashed = (deal) => deal.replaceAll(" ", "-");

function query(fields) {
  const given = Object.entries(fields).filter(([, value]) => value != null && value !== "");
  return given.map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%3A", ":")}`).join("&");
}

function setupFields({ deal, dealer, vulnerable, contract, declarer }) {
  return { deal: dashed(deal), dealer, vul: vulnerable, contract, by: declarer };
}

/** The part that names the board. It is also the key under which the work on that board is kept. */
export function boardAddress(board) {
  const names = Object.fromEntries(SEATS.map((seat) => [seat, board.players[seat]?.toWellFormed()]));
  const record = { auction: board.auction.join("-"), play: board.play.join(""), tricks: board.tricks };
  const ending = { strain: board.strain, leader: board.leader };
  return query({ v: VERSION, board: board.board, ...setupFields(board), ...ending, ...record, ...names });
}

export function addressOf(study) {
  const recorded = setupFields(study.recordedSetup);
  const changes = Object.entries(setupFields(study.setup)).filter(([name, value]) => value !== recorded[name]);
  const { trees, at } = study.work;
  const place = study.moment?.recorded ? at.length / 2 : at;
  const tried = Object.fromEntries(changes.map(([name, value]) => [`try${name}`, value]));
  return `${boardAddress(study.board)}&${query({ ...tried, lines: escaped(trees[study.key] ?? ""), at: place || 0 })}`;
}

function reader(fields) {
  return (name, accepts, otherwise = null) => {
    const value = fields.get(name);
    if (value && !accepts(value)) throw new Error(`the link is damaged: its “${name}” is “${value.slice(0, 40)}”`);
    return value || otherwise;
  };
}

const matching = (pattern) => (value) => pattern.test(value);

function readSetup(field, prefix, otherwise) {
  const deal = field(`${prefix}deal`, matching(/^[NESW]:([^-.]*(\.[^-.]*){3}(-|$)){4}$/));
  const isSeat = (seat) => SEATS.includes(seat);
  return {
    deal: deal ? dealText(readDeal(deal.replaceAll("-", " "))) : otherwise.deal,
    dealer: field(`${prefix}dealer`, isSeat, otherwise.dealer),
    vulnerable: field(`${prefix}vul`, (name) => Object.hasOwn(VULNERABLE, name), otherwise.vulnerable),
    contract: field(
      `${prefix}contract`,
      (text) => isContract(text) || (!prefix && text === "Pass"),
      otherwise.contract,
    ),
    declarer: field(`${prefix}by`, isSeat, otherwise.declarer),
  };
}

const numberOrNull = (text) => text && Number(text);

export function boardAt(fields) {
  if (fields.get("v") !== VERSION) throw new Error("the link is damaged, or was made by a later version of Overtrick");
  if (!fields.get("deal")) throw new Error("the link is damaged: it has no deal");
  const field = reader(fields);
  return {
    ...BLANK_BOARD,
    ...readSetup(field, "", BLANK_BOARD),
    board: numberOrNull(field("board", matching(/^[1-9]\d{0,14}$/))),
    ...(fields.has("strain") && {
      strain: field("strain", matching(/^([CDHS]|NT)$/)),
      leader: field("leader", matching(/^[NESW]$/)),
    }),
    auction: field("auction", matching(/^(([1-7]([CDHS]|NT)|P|XX?)(-|$)){1,319}$/))?.split("-") ?? [],
    play: field("play", matching(/^([CDHS][2-9TJQKA]){1,52}$/))?.match(/../g) ?? [],
    tricks: numberOrNull(field("tricks", matching(/^(\d|1[0-3])$/))),
    players: Object.fromEntries(SEATS.filter((seat) => fields.get(seat)).map((seat) => [seat, fields.get(seat)])),
  };
}

/** The study that an address describes. `work` is what has already been done on its board. */
export function studyAt(fields, board, { trees, contracts } = {}) {
  const field = reader(fields);
  const lost = (card) => {
    throw new Error(`the link is damaged: ${cardText(card)} cannot be played where it stands`);
  };
  const study = new Study(board, { trees, contracts });
  study.root?.addLines(board.play.join(""), lost);
  const setup = readSetup(field, "try", study.recordedSetup);
  if (setup.contract && !setup.declarer) throw new Error("the link is damaged: its contract has no declarer");
  study.change(setup);
  study.root?.addLines(unescaped(field("lines", matching(/^[-_CDHS2-9TJQKA]{1,60000}$/), "")), lost);
  const at = field("at", matching(/^(\d\d?|([CDHS][2-9TJQKA]){1,52})$/), "0");
  const record = cardsOf(study.root?.all.filter((moment) => moment.recorded && moment.parent) ?? []);
  study.go(study.root?.addLines(/^\d/.test(at) ? record.slice(0, Number(at)).join("") : at, lost));
  return study;
}
