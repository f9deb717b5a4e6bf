// Asks the engine for whatever the table needs, the most urgent first, and keeps the answers.

import { isVulnerable } from "../words.js";
import { dealText, isDeclaring, tricksLeft } from "./rules.js";

const SLOW_MS = 400; // after this long a question is shown as in progress, and no longer holds back the others
const BATCH = 8;
const MOST_ANSWERS = 50_000;

const questions = new WeakMap();

function questionAt(moment) {
  if (!questions.has(moment)) {
    const { hands, strain, leader, trick } = moment.position;
    const position = { hands: dealText(hands), strain, leader, trick: trick.map((play) => play.card) };
    questions.set(moment, { position, key: Object.values(position).join(" ") });
  }
  return questions.get(moment);
}

const parKey = ({ deal, dealer, vulnerable }) => `par ${deal} ${dealer} ${vulnerable}`;
const scoresKey = ({ contract, declarer, vulnerable }) => `scores ${contract} ${isVulnerable(declarer, vulnerable)}`;

export class Solving {
  #engine;
  #changed;
  #answers = new Map();
  #running = new Map();
  /** For each question that was stopped or failed, the reason. */
  #givenUp = new Map();
  #wanted = [];

  /** `changed` is called whenever there is something new to show. */
  constructor(engine, changed) {
    this.#engine = engine;
    this.#changed = changed;
  }

  /** Declarer's tricks for the whole deal after each legal card; undefined until they are known. */
  values(moment) {
    const { position } = moment;
    const found = tricksLeft(position) ? this.#answers.get(questionAt(moment).key) : {};
    const total = (tricks) =>
      position.won + (isDeclaring(position, position.turn) ? tricks : tricksLeft(position) - tricks);
    return found && Object.fromEntries(Object.entries(found).map(([card, tricks]) => [card, total(tricks)]));
  }

  /** Declarer's tricks with best play from this moment. */
  tricks(moment) {
    const { position, parent, card } = moment;
    if (!tricksLeft(position)) return position.won;
    const values = this.values(moment);
    if (!values) return parent ? this.values(parent)?.[card] : undefined;
    return (isDeclaring(position, position.turn) ? Math.max : Math.min)(...Object.values(values));
  }

  /** The tricks that the card which led here cost its side. */
  cost({ parent, card }) {
    const values = parent && this.values(parent);
    return values ? Math.abs(values[card] - this.tricks(parent)) : undefined;
  }

  best(moment) {
    const [values, tricks] = [this.values(moment) ?? {}, this.tricks(moment)];
    return Object.keys(values).filter((card) => values[card] === tricks);
  }

  table = ({ deal }) => this.#answers.get(deal);
  par = (setup) => this.#answers.get(parKey(setup));
  /** Declarer's score for each number of tricks. */
  scores = (setup) => this.#answers.get(scoresKey(setup));
  answer = (key) => this.#answers.get(key);

  get isSlow() {
    return [...this.#running.values()].some((run) => run.slow);
  }

  hasGivenUp = (moment) => this.#givenUp.has(questionAt(moment).key);

  get isBusy() {
    return this.#running.size > 0;
  }

  /** Why something that the page needs is not being worked out, if it is not. */
  get hindrance() {
    return this.#wanted.map((job) => this.#givenUp.get(job.key)).find(Boolean);
  }

  stop() {
    for (const job of this.#wanted) this.#givenUp.set(job.key, "stopped");
  }

  resume() {
    this.#givenUp.clear();
  }

  /** Starts what the study needs, and cancels the rest. `extras` are further `{key, ask(signal)}` to be answered. */
  pursue(study, extras = []) {
    const jobs = [...(study.fault ? [] : this.#jobs(study)), ...extras];
    this.#wanted = jobs.filter((job) => job && !this.#answers.has(job.key));
    const live = this.#wanted.filter((job) => !this.#givenUp.has(job.key));
    for (const [key, run] of this.#running) {
      if (live.some((job) => job.key === key)) continue;
      this.#running.delete(key);
      run.controller.abort();
    }
    const waiting = live.some((job) => job.urgent && !this.#running.get(job.key)?.slow);
    for (const job of live) if (!this.#running.has(job.key) && (job.urgent || !waiting)) this.#start(job);
  }

  #jobs({ setup, root, moment, isEnding, key }) {
    const engine = this.#engine;
    const { deal, dealer, vulnerable, contract, declarer } = setup;
    const table = this.table(setup);
    const unknown = (at) => !this.values(at);
    const behind = root ? new Set([root, ...moment.end.path, ...root.all]) : [];
    const batch = [...behind].filter((at) => at.children.length && unknown(at)).slice(0, BATCH);
    return [
      moment && unknown(moment) && { key: questionAt(moment).key, urgent: true, ask: this.#valuing([moment]) },
      contract && {
        key: scoresKey(setup),
        ask: (signal) => engine.scores(contract, isVulnerable(declarer, vulnerable), signal),
      },
      { key: deal, ask: (signal) => engine.table(deal, signal) },
      table && !isEnding && { key: parKey(setup), ask: (signal) => engine.par(table, dealer, vulnerable, signal) },
      batch.length && { key: `lines ${key}`, ask: this.#valuing(batch) },
    ];
  }

  /** Keeps its answers by position, and so gives none under the job's own key. */
  #valuing(moments) {
    return async (signal) => {
      const asked = moments.map(questionAt);
      const positions = asked.map((question) => question.position);
      for (const [place, values] of (await this.#engine.values(positions, signal)).entries())
        this.#keep(asked[place].key, values);
    };
  }

  #keep(key, answer) {
    if (this.#answers.size >= MOST_ANSWERS) this.#answers.clear();
    this.#answers.set(key, answer);
  }

  async #start({ key, ask }) {
    const run = { controller: new AbortController(), slow: false };
    const { signal } = run.controller;
    this.#running.set(key, run);
    const timer = setTimeout(() => {
      run.slow = true;
      this.#changed();
    }, SLOW_MS);
    try {
      const answer = await ask(signal);
      if (answer !== undefined) this.#keep(key, answer);
    } catch (error) {
      if (!signal.aborted) this.#givenUp.set(key, error.message);
    }
    clearTimeout(timer);
    if (signal.aborted) return;
    this.#running.delete(key);
    this.#changed();
  }
}
