import * as v from "valibot";
import { blankState, type Snapshot } from "../../engine/state.js";
import { harmless } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import { UNDO_DEPTH } from "../history.js";
import { PlayerError, type Setup } from "../services.js";
import { Decoder } from "./decode.js";
import { encode } from "./encode.js";
import { SAVE_FORMAT, SAVE_VERSION, type Save, saveSchema } from "./format.js";
import { keepsState, SaveNames } from "./save-names.js";

/** A game, with all that it needs to go on exactly as it would have. */
export interface Kept {
  readonly setup: Setup;
  readonly state: Snapshot;
  readonly past: readonly Snapshot[];
  readonly log: readonly string[];
}

export function writeSave(world: World, worldName: string, { setup, state, past, log }: Kept): string {
  const names = new SaveNames(world, state.layout);
  const undo = past.map((earlier, at) => encode(names, earlier, past[at + 1] ?? state)).reverse();
  const rules = world.rules.filter(keepsState).map(({ name }) => name);
  const head = { format: SAVE_FORMAT, version: SAVE_VERSION, world: worldName };
  return `${JSON.stringify({ ...head, setup, rules, state: encode(names, state, null), undo, log })}\n`;
}

/** `moves` replaces the limit that it was played with. Throws a PlayerError whose message is the reason. */
export function readSave(world: World, worldName: string, text: string, moves?: number): Kept {
  const save = parseSave(text);
  if (save.world !== worldName) throw new PlayerError(`it belongs to another world, "${save.world}"`);
  const layout = save.state.layout ?? null;
  if ((layout === null) === (world.floors.length === 0))
    throw new PlayerError("the world has changed, and its map is no longer in it");
  if (layout && (layout.length === 0 || layout.some((row) => row.length !== layout[0]?.length)))
    damaged("its map is ragged");

  const decoder = new Decoder(new SaveNames(world, layout, save.rules), blankState(save.setup.seed));
  const state = sound(world, decoder.next(save.state));
  const setup = { ...save.setup, moves: moves ?? save.setup.moves };
  const limit = setup.moves ?? world.moves;
  if (state.status === "playing" && limit !== null && state.moves >= limit + state.extraMoves) {
    throw new PlayerError(
      `it has used ${state.moves} moves, and the limit is now ${limit + state.extraMoves}`,
    );
  }
  const past: Snapshot[] = [];
  try {
    for (const patch of save.undo.slice(0, UNDO_DEPTH))
      past.unshift(sound(world, decoder.next({ ...patch, layout })));
  } catch (error) {
    // An edit to the world may have taken away the past but not the present.
    if (!(error instanceof PlayerError)) throw error;
  }
  return { setup, state, past, log: save.log };
}

function damaged(reason: string): never {
  throw new PlayerError(`it is damaged: ${reason}`);
}

function parseSave(text: string): Save {
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ""), (_, value) =>
      typeof value === "string" ? harmless(value) : value,
    );
  } catch {
    damaged("it is not whole JSON");
  }
  if (data?.format !== SAVE_FORMAT) throw new PlayerError("it is not a save of this game");
  if (typeof data.version === "number" && data.version > SAVE_VERSION) {
    throw new PlayerError(
      `it was made by a newer release (save version ${data.version}; this one reads ${SAVE_VERSION})`,
    );
  }
  const result = v.safeParse(saveSchema, data, { abortEarly: true });
  return result.success
    ? result.output
    : damaged(`${v.getDotPath(result.issues[0]) ?? "a value"} is missing or wrong`);
}

/** Refuses a state that no game could have reached. */
function sound(world: World, state: Snapshot): Snapshot {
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
  const single = heroes.flatMap(({ pack }) => pack).filter((id) => world.items[id]?.cost === null);
  if (new Set(single).size < single.length) damaged("an item is in it twice");
  if (battle) {
    const rolls = battle.enemies.every(({ damage }) => damage.min <= damage.max);
    if (!rolls || !heroes[battle.turn]?.hp || battle.enemies.every(({ hp }) => hp === 0))
      damaged("its battle can't go on");
  }
  return state;
}
