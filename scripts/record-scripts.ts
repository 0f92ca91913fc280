// Writes the bundled party world's solution.txt and gameover.txt afresh, after a change to its tables or the dice.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../src/engine/game.js";
import { locate } from "../src/files/bundled.js";
import { readWorld } from "../src/files/read-world.js";
import { partyOf } from "../src/play/party-setup.js";
import { Bot } from "../src/tools/balance/bot.js";

const { folder } = locate("legends");
const { world } = readWorld(folder);
const KEYS = { north: "w", west: "a", south: "s", east: "d" };

function record(file, names, status, play) {
  const game = new Game(world, { party: partyOf(world, names) });
  const lines = [`${names.length}`, ...names];
  const perform = game.perform.bind(game);
  let shopping = false;
  game.perform = (command) => {
    const { verb, item, hero, direction } = command;
    const trading = verb === "buy" || verb === "sell";
    if (trading !== shopping) lines.push(trading ? "m" : "leave");
    shopping = trading;
    // The bot fights as `fight` does, blow by blow; here it stands its ground, so that one word serves.
    const played = game.state.battle ? { verb: "fight" } : command;
    const whose = item ? ` ${item.name} for ${game.heroes[hero].name}` : "";
    const result = perform(played);
    if (!result.refusal) lines.push(played.verb === "go" ? KEYS[direction] : `${played.verb}${whose}`);
    return result;
  };
  play(game);
  if (game.state.status !== status)
    throw new Error(`${file}: the game is ${game.state.status}. Try other heroes.`);
  writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
}

record("solution.txt", ["Kalabar", "Parzival", "Eunoia Cyn"], "won", (game) => new Bot(game).playOut());
record("gameover.txt", ["Kalabar"], "lost", (game) => {
  const bot = new Bot(game);
  bot.hunt(0);
  while (game.playing && bot.advance());
});
