// The front page: today's link, the download, and the player's data.

import { button, byId, html, show } from "../dom.js";
import { upload } from "../files.js";
import { sentence } from "../words.js";
import { downloadEngine, keepForOffline } from "./download.js";
import { exportFile, GAME_FILE } from "./exporting.js";
import { changes, deleteAside, foldersAside, storageTrouble, storedFolder, storeFolder } from "./storage.js";

const LOG_FILE = "deals.pbn";
const MOST_BYTES = 50_000_000;
const OFFLINE =
  "Overtrick now works offline. To put it on your home screen, choose Install or Add to Home Screen in the browser’s menu.";
const ONLINE_ONLY =
  "This browser cannot keep Overtrick for use offline: its storage is full or forbidden, or the address is not https.";

const say = (text) => show(byId("outcome"), text);
const plainButton = (label, onclick) => button(label, onclick, { class: "plain-button" });

function dateTheDailyLink() {
  const now = new Date();
  const today = new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  byId("daily").href = `play.html#v=1&daily=${today}`;
}

/** What was there before is set aside, so that an import can be undone. */
async function replaceFolder(files, done) {
  const { setAside } = await storeFolder(files, { over: null, orSetAside: true });
  say(setAside ? `${done} What was here before is kept as an earlier copy.` : done);
}

async function importFile(file) {
  say(`Checking ${file.name}…`);
  const sent = await upload(file, MOST_BYTES);
  const { exchange } = await import("../line.js"); // which starts Python
  const { error } = (await exchange("api/records/check", sent)).content;
  if (error) return say(`Nothing was imported: ${error}.`);
  await replaceFolder({ [GAME_FILE]: new Uint8Array(await file.arrayBuffer()) }, "Your games are imported.");
}

async function attempt(work) {
  await work().catch((error) => say(error instanceof DOMException ? storageTrouble(error) : sentence(error.message)));
  await drawRecords();
}

function earlierCopy({ id, time, files }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const restore = () => replaceFolder(files, "The earlier copy is back.").then(() => deleteAside(id));
  const remove = () => confirm(`Delete the copy of ${when} for good?`) && attempt(() => deleteAside(id));
  return html(
    "div.buttons",
    html("p", `Earlier copy, ${when}`),
    plainButton("Restore", () => attempt(restore)),
    plainButton("Delete", remove),
  );
}

async function drawRecords() {
  try {
    const [{ files }, aside] = await Promise.all([storedFolder(), foldersAside()]);
    const onchange = () => picker.files[0] && attempt(() => importFile(picker.files[0]));
    const picker = html("input", { type: "file", hidden: true, onchange });
    const exporter = (label, name) => name in files && plainButton(label, () => exportFile(files, name));
    const controls = [exporter("Export", GAME_FILE), exporter("Export the log", LOG_FILE)];
    const importer = plainButton("Import", () => picker.click());
    show(byId("records"), html("div.buttons", controls, importer, picker), aside.map(earlierCopy));
  } catch (error) {
    say(storageTrouble(error));
  }
}

dateTheDailyLink();
byId("daily").addEventListener("click", dateTheDailyLink); // the page may have been open since yesterday
changes.addEventListener("message", drawRecords);
window.addEventListener("pageshow", drawRecords);
await downloadEngine();
show(byId("offline"), (await keepForOffline()) ? OFFLINE : ONLINE_ONLY);
