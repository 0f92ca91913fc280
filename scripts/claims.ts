// Holds the solver's claims to a plain search, on random worlds: tsx scripts/claims.ts [FIRST SEED] [WORLDS] [SECONDS]
import { compare } from "./claims/compare.js";
import { randomWorld } from "./claims/random-world.js";

const [first = 0, wanted = 20_000, seconds = Infinity] = process.argv.slice(2).map(Number);
const deadline = Date.now() + 1000 * seconds;
const tally: Record<string, number> = { compared: 0 };
let seed = first;
for (; (tally.compared ?? 0) < wanted && Date.now() < deadline; seed++) {
  const { files, uses } = randomWorld(seed);
  const { faults, tested } = compare(files, seed);
  const features = tested.length > 0 ? ["lettered map", "deadly meter"].filter((use) => uses.has(use)) : [];
  for (const claim of [...tested, ...features]) tally[claim] = (tally[claim] ?? 0) + 1;
  for (const fault of faults) console.log(`World ${seed}: ${fault}`);
  if (faults.length > 0 && wanted === 1) console.log(files["map.txt"] ?? "", files["world.yaml"]);
  if (faults.length > 0) process.exitCode = 1;
}
console.log(`Seeds ${first} to ${seed - 1}: ${JSON.stringify(tally)}`);
