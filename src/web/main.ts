import { DATA_ID, unpackPageData } from "../tools/export/page-data.js";
import { HintClient } from "./hint-client.js";
import { serveHints } from "./hint-worker.js";
import { PageGame } from "./page-game.js";
import { element } from "./ui/dom.js";
import { Page } from "./ui/page.js";

async function start(ownSource: string): Promise<void> {
  try {
    const data = await unpackPageData(document.getElementById(DATA_ID)?.textContent ?? "");
    new Page(new PageGame(data, new HintClient(data, ownSource))).open(document.body);
  } catch (error) {
    const advice = "The file may be damaged, or the browser older than 2023.";
    document.body.append(element("p", "failure", `This game could not start (${error}). ${advice}`));
  }
}

// The same script runs as the page and as its worker, so that the file holds the engine once.
if (typeof document === "undefined") serveHints();
else void start(document.currentScript?.textContent ?? "");
