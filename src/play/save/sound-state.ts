import { entries, get } from "../../engine/int-map.js";
import type { Snapshot } from "../../engine/state.js";
import { DEEPEST_NESTING } from "../../engine/things/whereabouts.js";
import type { World } from "../../engine/world.js";
import { PlayerError } from "../services.js";

export function damaged(reason: string): never {
  throw new PlayerError(`it is damaged: ${reason}`);
}

/** Refuses a state that no game could have reached. */
export function sound(world: World, state: Snapshot): Snapshot {
  const { heroes, battle, partySetup } = state;
  if (state.dice.every((word) => (word | 0) === 0)) damaged("its dice are blank");
  if (partySetup && (partySetup.asks === "name") === (world.party !== null))
    throw new PlayerError("the world's heroes have changed");
  const picking = partySetup !== null && partySetup.asks !== "name";
  if (heroes.length === 0 && !picking && state.status !== "quit") damaged("it has no hero");
  if ([...heroes, ...(battle?.enemies ?? [])].some(({ hp, maxHp }) => hp > maxHp))
    damaged("someone has more HP than they can");
  if (state.status === "playing" && !picking && heroes.every(({ hp }) => hp === 0))
    damaged("no hero is standing");
  if (heroes.some(({ gear, pack }) => gear.some((id) => !pack.includes(id))))
    damaged("a hero uses gear that they don't have");
  if (!world.party && heroes.length > 1) throw new PlayerError("the world's heroes have changed");
  const single = heroes
    .flatMap(({ pack }) => pack)
    .filter((id) => world.items[id]?.cost === null && !world.items[id].ware);
  if (new Set(single).size < single.length) damaged("an item is in it twice");
  checkNesting(world, state);
  if (battle) {
    const rolls = battle.enemies.every(({ damage }) => damage.min <= damage.max);
    if (!rolls || !heroes[battle.turn]?.hp || battle.enemies.every(({ hp }) => hp === 0))
      damaged("its battle can't go on");
  }
  return state;
}

function checkNesting({ items }: World, { inside }: Snapshot): void {
  const changed = entries(inside);
  const held = changed.flatMap(([, ids]) => ids).filter((id) => !items[id]?.ware);
  if (new Set(held).size < held.length) damaged("an item is in it twice");
  const descend = (id: number, depth: number): void => {
    if (depth > DEEPEST_NESTING) damaged("a container is inside itself");
    for (const inner of get(inside, id) ?? items[id]?.startingItems ?? []) descend(inner, depth + 1);
  };
  for (const [id] of changed) descend(id, 1);
}
