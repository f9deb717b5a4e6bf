// The page as `overtrick explore` and the game serve it.

import { serverEngine } from "./engines/server.js";
import { startPage } from "./page.js";

await startPage(await serverEngine());
