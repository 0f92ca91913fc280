// Has the bots write the scripts that play with intents afresh, after a change to their worlds.
// Run "adventure test depths legends --update" next. Legends' solution.txt and gameover.txt are released, and stay.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../src/engine/game.js";
import { locate } from "../src/files/bundled.js";
import { readWorld } from "../src/files/read-world.js";
import { partyOf } from "../src/play/party-setup.js";
import { playthrough } from "../src/tools/balance/bot.js";

function record(name, file, style, status, heroes = []) {
  const { folder } = locate(name);
  const { world } = readWorld(folder);
  const party = heroes.length > 0 ? partyOf(world, heroes) : undefined;
  const game = new Game(world, { party, name: world.hero.name });
  const lines = [
    ...(party ? [`${heroes.length}`, ...heroes] : [world.hero.name]),
    ...playthrough(game, style),
  ];
  if (game.state.status !== status) throw new Error(`${name}/${file}: the game is ${game.state.status}.`);
  writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
}

record("depths", "solution.txt", "careful", "won");
record("depths", "gameover.txt", "attack", "lost");
record("legends", "gameplay1.txt", "careful", "won", ["Kalabar", "Parzival"]);
