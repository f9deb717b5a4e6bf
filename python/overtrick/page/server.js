// The line to the server: the latest state, actions and questions.

import { exchange } from "./line.js";

const RETRY_MS = 500;
const BLUR_MS = 100; // nobody can follow moves that come faster, so they are not all drawn
const OK = 200;
const FORBIDDEN = 403;
const STALE = 409;
// These mean the same after a robot's move as before it, so they are sent again if one slips in ahead of them.
const OUTLIVE_A_MOVE = ["undo", "rebid", "replay", "skip", "new_game", "deals", "random_deals", "load", "auto", "deal_hand", "settings"];
const UNREACHABLE = "The server is not answering. Start it again with “overtrick play”; your game is saved.";
const RESTARTED = "The server has been started again. Open the new address that it printed; your game is saved.";
export const OUT_OF_TOUCH = [UNREACHABLE, RESTARTED];

/** What the player's seat may see. Modules read it; only this one replaces it. */
export let state = null;

let actingOn = null;
const listeners = [];

/** Calls `listener(state, before)` with each new state. */
export function onChange(listener) {
  listeners.push(listener);
}

function accept(next, afresh = false) {
  if (!afresh && next.revision <= state.revision) return;
  const before = state;
  state = next;
  for (const listener of listeners) listener(state, before);
}

async function request(path, body, signal) {
  const { status, content } = await exchange(path, body, signal).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (status === OK) return content;
  throw Object.assign(new Error(status === FORBIDDEN ? RESTARTED : content.error), { status });
}

export const ask = (type, details = {}, signal) => request("api/ask", { type, ...details }, signal);

async function send(action, tries) {
  try {
    accept(await request("api/act", { ...action, revision: state.revision }));
  } catch (error) {
    if (error.status !== STALE || tries === 1) throw error;
    accept((await request("api/state")).state);
    await send(action, tries - 1);
  }
}

/** Sends an action, and resolves to false if it only repeated one still on its way, as a bouncing key does. */
export async function act(type, details = {}) {
  const signature = JSON.stringify([type, details, state.revision]);
  if (actingOn === signature) return false;
  actingOn = signature;
  try {
    await send({ type, ...details }, state.auto && OUTLIVE_A_MOVE.includes(type) ? 5 : 1);
    return true;
  } finally {
    if (actingOn === signature) actingOn = null;
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const nextVisibility = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Follows the game for good, through restarts of the server. `report` is told what is wrong, or null. */
export async function follow(report) {
  let poll = null;
  let inTouch = false;
  // A browser allows few connections to one server, so a tab out of sight gives up its own.
  document.addEventListener("visibilitychange", () => document.hidden && state && poll.abort());
  for (;;) {
    while (document.hidden && state) await nextVisibility();
    poll = new AbortController();
    const path = inTouch ? `api/state?after=${state.revision}` : "api/state";
    const news = await request(path, null, poll.signal).catch((error) => ({ fault: error.message }));
    const afresh = !inTouch; // perhaps with another server, whose revisions are its own
    inTouch = "state" in news;
    if (inTouch) {
      report(news.fault);
      try {
        accept(news.state, afresh && news.state.revision !== state?.revision);
      } catch (error) {
        reportError(error); // a fault in drawing one state must not stop the next from coming
      }
      if (state.autoplay && state.auto && state.delay === 0) await pause(BLUR_MS);
    } else if (!poll.signal.aborted) {
      report(news.fault);
      await pause(RETRY_MS);
    }
  }
}
