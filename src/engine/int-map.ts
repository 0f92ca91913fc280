/**
 * An immutable map from whole numbers, as a 32-way trie. A write copies only the path to its key,
 * so a snapshot is free and undo costs what the turn changed, however large the world.
 */
export interface IntMap<T> {
  readonly own: readonly (T | undefined)[];
  readonly rest: readonly (IntMap<T> | undefined)[];
}

export const EMPTY: IntMap<never> = { own: [], rest: [] };

export function get<T>(table: IntMap<T>, key: number): T | undefined {
  let node: IntMap<T> | undefined = table;
  let left = key;
  while (node && left >= 32) {
    node = node.rest[left & 31];
    left = (left >> 5) - 1;
  }
  return node?.own[left];
}

/** Returns the same table when nothing changes. `undefined` removes the key. */
export function put<T>(table: IntMap<T>, key: number, value: T | undefined): IntMap<T> {
  if (get(table, key) === value) return table;
  if (key < 32) {
    const own = table.own.slice();
    own[key] = value;
    return { own, rest: table.rest };
  }
  const rest = table.rest.slice();
  rest[key & 31] = put(table.rest[key & 31] ?? EMPTY, (key >> 5) - 1, value);
  return { own: table.own, rest };
}

/** The keys at which `table` differs from `base`, in order, with `table`'s values. */
export function changes<T>(table: IntMap<T>, base: IntMap<T>): [number, T | undefined][] {
  if (table === base) return [];
  const found: [number, T | undefined][] = [];
  for (let slot = 0; slot < 32; slot++) {
    if (table.own[slot] !== base.own[slot]) found.push([slot, table.own[slot]]);
    if (table.rest[slot] === base.rest[slot]) continue;
    for (const [key, value] of changes(table.rest[slot] ?? EMPTY, base.rest[slot] ?? EMPTY)) {
      found.push([(key + 1) * 32 + slot, value]);
    }
  }
  return found.sort((a, b) => a[0] - b[0]);
}

export function entries<T>(table: IntMap<T>): [number, T][] {
  const found: [number, T][] = [];
  table.own.forEach((value, key) => {
    if (value !== undefined) found.push([key, value]);
  });
  if (table.rest.length === 0) return found;
  table.rest.forEach((branch, slot) => {
    for (const [key, value] of branch ? entries(branch) : []) found.push([(key + 1) * 32 + slot, value]);
  });
  return found.sort((a, b) => a[0] - b[0]);
}

/** The lowest key whose value passes the test. */
export function firstKey<T>(table: IntMap<T>, test: (value: T) => boolean): number | undefined {
  const own = table.own.findIndex((value) => value !== undefined && test(value));
  if (own >= 0) return own;
  let first: number | undefined;
  table.rest.forEach((branch, slot) => {
    const key = branch && firstKey(branch, test);
    if (key !== undefined) first = Math.min(first ?? Number.POSITIVE_INFINITY, (key + 1) * 32 + slot);
  });
  return first;
}
