// The practice page's questions to the server.

import { exchange } from "../line.js";

const UNREACHABLE = "The server is not answering. Start it again; your record is saved.";
const RESTARTED = "The server has been started again. Open the new address that it printed; your record is saved.";
const [OK, FORBIDDEN] = [200, 403];

async function request(path, body, signal) {
  const { status, content } = await exchange(path, body, signal).catch(() => {
    signal?.throwIfAborted();
    throw new Error(UNREACHABLE);
  });
  signal?.throwIfAborted();
  if (status !== OK) throw new Error(status === FORBIDDEN ? RESTARTED : content.error);
  return content;
}

export const start = () => request("api/practice/start");
export const ask = (type, details = {}, signal = undefined) =>
  request("api/practice/ask", { type, ...details }, signal);
