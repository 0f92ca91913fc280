import { PACKED } from "../tools/export/packing.js";
import type { PageData } from "../tools/export/page-data.js";
import { HintClient } from "./hint-client.js";
import { serveHints } from "./hint-worker.js";
import { PageGame } from "./page-game.js";
import { startWith } from "./start-up.js";
import { Page } from "./ui/page.js";

// The same script runs as the page and as its worker, so that the file holds the engine once.
if (typeof document === "undefined") serveHints();
else {
  const ownSource = document.currentScript?.textContent ?? "";
  void startWith(PACKED.world, (json) => {
    const data = JSON.parse(json) as PageData;
    new Page(new PageGame(data, new HintClient(data, ownSource))).open(document.body);
  });
}
