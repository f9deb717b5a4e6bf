// Boards that come in the page's address.

import { attempt } from "./notices.js";
import { state } from "./server.js";

/** Once it is followed the link leaves the address, so that a reload goes on with whatever is on the table. */
export async function followLink() {
  const text = location.hash.slice(1);
  if (!text || !state) return;
  history.replaceState(null, "", location.pathname);
  if (state.idling) await attempt("stop");
  await attempt("link", { text });
}
