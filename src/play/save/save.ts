import * as v from "valibot";
import { letteredFloors } from "../../engine/places/floor.js";
import { Geography } from "../../engine/places/geography.js";
import { blankState, type Snapshot } from "../../engine/state.js";
import { harmless } from "../../engine/text.js";
import type { World } from "../../engine/world.js";
import type { Recollection } from "../../parser/names/recollection.js";
import { UNDO_DEPTH } from "../history.js";
import { PlayerError, type Setup } from "../services.js";
import { Decoder } from "./decode.js";
import { encode } from "./encode.js";
import { fingerprintOf } from "./fingerprint.js";
import { SAVE_FORMAT, SAVE_VERSION, type Save, saveSchema } from "./format.js";
import { migrate } from "./migrate.js";
import { rulesKept } from "./rule-names.js";
import { SaveNames } from "./save-names.js";
import { damaged, sound } from "./sound-state.js";

/** A game, with all that it needs to go on exactly as it would have. */
export interface Kept {
  readonly setup: Setup;
  readonly state: Snapshot;
  readonly past: readonly Snapshot[];
  readonly log: readonly string[];
  readonly told?: Recollection | undefined;
}

export function writeSave(world: World, worldName: string, { setup, state, past, log, told }: Kept): string {
  const names = new SaveNames(world, state.geography);
  const undo = past.map((earlier, at) => encode(names, earlier, past[at + 1] ?? state)).reverse();
  const rules = rulesKept(world).map(({ name }) => name);
  const startingPack = world.startingPack.map(({ id }) => names.items.nameOf(id));
  const head = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    world: worldName,
    fingerprint: fingerprintOf(world),
  };
  return `${JSON.stringify({ ...head, setup, rules, startingPack, state: encode(names, state, null), undo, log, told })}\n`;
}

/** `moves` replaces the limit that it was played with. Throws a PlayerError whose message is the reason. */
export function readSave(world: World, worldName: string, text: string, moves?: number): Kept {
  const save = parseSave(text);
  if (save.world !== worldName && !isOfRenamed(world, save)) {
    const remedy = `if that is this world's old name, change "world" in the file to "${worldName}"`;
    throw new PlayerError(`it belongs to another world, "${save.world}"; ${remedy}`);
  }
  const decoder = decoderOf(world, save);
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
    for (const patch of save.undo.slice(0, UNDO_DEPTH)) past.unshift(sound(world, decoder.next(patch)));
  } catch (error) {
    // An edit to the world may have taken away the past but not the present.
    if (!(error instanceof PlayerError)) throw error;
  }
  return { setup, state, past, log: save.log, told: save.told };
}

function geographyOf(world: World, { state: { geography: drawn } }: Save): Geography {
  if (!drawn && world.geography) return world.geography;
  if (!drawn || world.geography)
    throw new PlayerError("the world has changed, and its map is no longer in it");
  const isSound = (rows: string[]): boolean =>
    rows.some((row) => /[^#]/.test(row)) && rows.every((row) => row.length === rows[0]?.length);
  return drawn.length > 0 && drawn.every(isSound)
    ? new Geography(letteredFloors(drawn), [])
    : damaged("its map is ragged");
}

function decoderOf(world: World, save: Save): Decoder {
  const geography = geographyOf(world, save);
  const names = new SaveNames(world, geography, save.rules);
  return new Decoder(names, blankState(save.setup.seed, geography), save.startingPack);
}

/** Whether a save under another name is of this world all the same, its folder having been renamed. */
function isOfRenamed(world: World, save: Save): boolean {
  if (save.fingerprint !== null) return save.fingerprint === fingerprintOf(world);
  // Version 1 has no fingerprint, so it must name something, and all that it names must be as it was.
  const { heroes = [], lying = [] } = save.state;
  const telling =
    save.rules.length + lying.length > 0 || heroes.some(({ pack, calling }) => calling ?? pack[0]);
  if (
    !telling ||
    save.rules.join("\n") !==
      rulesKept(world)
        .map(({ name }) => name)
        .join("\n")
  )
    return false;
  try {
    const decoder = decoderOf(world, save);
    sound(world, decoder.next(save.state));
    return !decoder.misfit;
  } catch (error) {
    if (error instanceof PlayerError) return false;
    throw error;
  }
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
  const result = v.safeParse(saveSchema, migrate(data), { abortEarly: true });
  return result.success
    ? result.output
    : damaged(`${v.getDotPath(result.issues[0]) ?? "a value"} is missing or wrong`);
}
