import type { Reading } from "../../loader/build.js";
import type { ItemRecord, Source } from "../../loader/records.js";

type Row = { readonly name: string | null } & Readonly<Record<string, unknown>>;

/** What a world holds, from whichever files, as `check --json` lists it. */
export interface Contents {
  readonly locations: readonly Row[];
  readonly items: readonly Row[];
  readonly heroes: readonly Row[];
  readonly monsters: readonly Row[];
}

/** The records come first, since they are there even when the world can't be built. */
export function contentsOf({ records, draft }: Reading): Contents {
  const written = [...records.locations, ...(records.gameData?.rooms ?? [])];
  const ids = new Set(written.map(({ id }) => id));
  const rooms = draft?.locations.filter(({ room, id }) => room !== null && !ids.has(id)) ?? [];
  const made = draft?.items.slice(records.items.length + records.wares.length) ?? [];
  const items = [
    ...records.items.map((item) => withoutSource(records.gameData ? unescaped(item) : item)),
    ...records.wares.map((ware) => ({ start: -1, target: -1, points: 0, ...withoutSource(ware) })),
    ...made.map(({ name, start, target, points }) => ({
      name,
      start: start?.id ?? -1,
      target: target?.id ?? -1,
      points,
    })),
  ];
  const enemies = [...(draft?.enemies.values() ?? [])].flatMap(({ names }) => names);
  return {
    locations: [...written, ...rooms].map(({ id, name, points, brief, description }) => ({
      id,
      name: (!records.gameData && draft?.locationsById.get(id)?.name) || name,
      points,
      brief,
      description,
    })),
    items,
    heroes: withOthers(records.heroes, draft?.party?.roster.map(({ name }) => name) ?? []),
    monsters: withOthers(records.monsters, enemies),
  };
}

/** The JSON reader doubles each brace, so that the game shows it as it stands. */
function unescaped(item: ItemRecord): ItemRecord {
  return item.description ? { ...item, description: item.description.replaceAll("{{", "{") } : item;
}

function withoutSource<T extends Source>({ file: _file, line: _line, ...rest }: T): Omit<T, keyof Source> {
  return rest;
}

/** A table's rows, then the names that only world.yaml has. */
function withOthers(rows: readonly (Source & { name: string })[], names: readonly string[]): Row[] {
  const tabled = new Set(rows.map(({ name }) => name));
  const others = [...new Set(names)].filter((name) => !tabled.has(name));
  return [...rows.map(withoutSource), ...others.map((name) => ({ name }))];
}
