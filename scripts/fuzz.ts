// npm run fuzz -- [COMMANDS] [FIRST_SEED]
import { monkey } from "../test/fuzz/monkey.js";
import { monkeyWorlds } from "../test/fuzz/worlds.js";

const GAME_LENGTH = 1000;
const [commands = 1_000_000, firstSeed = 100] = process.argv.slice(2).map(Number);
const worlds = [...monkeyWorlds(5)];
const games = Math.ceil(commands / GAME_LENGTH);
let failures = 0;

for (let game = 0; game < games; game++) {
  const [name, world] = worlds[game % worlds.length];
  try {
    monkey(world, firstSeed + game, GAME_LENGTH);
  } catch (error) {
    failures++;
    console.error(`${name}: ${error.message}`);
  }
}
console.log(`${games} games of ${GAME_LENGTH} commands in ${worlds.length} worlds: ${failures} failed.`);
process.exitCode = failures > 0 ? 1 : 0;
