import { ITEM_STATES, type ItemTraits, PLAIN_TRAITS } from "../../engine/model/item.js";
import type { Path } from "../settings/checked-yaml.js";
import type { ItemSetting } from "../settings/thing-schema.js";
import type { Names } from "./names.js";

/** What an item is, besides what its own entry says. */
export interface ItemRole {
  readonly door: boolean;
  readonly ware: boolean;
}

/** Keys that can't go together: the key to blame, when, what is wrong, and the fix. */
const CLASHES: readonly [keyof ItemSetting, (item: ItemSetting & ItemRole) => unknown, string, string][] = [
  [
    "supporter",
    (item) => item.supporter && item.container,
    "can't be both a container and a supporter",
    "Make two items of it, such as a Desk and its Drawer.",
  ],
  [
    "capacity",
    (item) => item.capacity !== undefined && !item.container && !item.supporter,
    "has a capacity, but holds nothing",
    'Add "container: true" or "supporter: true".',
  ],
  [
    "supporter",
    (item) => item.supporter && (item.open ?? item.locked ?? item.key) !== undefined,
    "is a supporter, which has no lid or lock",
    "Make it a container.",
  ],
  ["locked", (item) => item.locked && item.open, "can't start both open and locked", 'Write "open: false".'],
  [
    "worn",
    (item) => item.worn && item.at !== "hero",
    "can't start worn unless the hero has it",
    'Add "at: hero", or write "wearable: true".',
  ],
  [
    "at",
    (item) => item.door && item.at !== undefined,
    "is a door, which stands where its exit is",
    'Take out "at".',
  ],
  [
    "target",
    (item) => item.door && item.target !== undefined,
    "is a door, and can't be delivered",
    'Take out "target".',
  ],
  [
    "container",
    (item) => item.door && (item.container || item.supporter),
    "is a door, and can't hold things",
    "Make a second item of it.",
  ],
  [
    "edible",
    (item) => item.edible && (item.container || item.supporter || item.door),
    "can't be eaten, since it holds things or is a door",
    'Take out "edible".',
  ],
];

export function traitsOf(
  name: string,
  setting: ItemSetting,
  role: ItemRole,
  path: Path,
  names: Names,
): ItemTraits {
  const item = { ...setting, ...role };
  for (const [key, clashes, fault, fix] of CLASHES)
    if (clashes(item)) names.fail([...path, key], `"${name}" ${fault}.`, fix);

  const { door, container, supporter, open, locked, key, worn, on } = item;
  const lockable = locked !== undefined || key !== undefined;
  const openable = door || lockable || open !== undefined;
  const starts = { open: open ?? !openable, locked, on: on ?? true, worn };
  const traits: ItemTraits = {
    fixed: door || (item.fixed ?? false),
    door,
    holds: container ? "in" : supporter ? "on" : null,
    capacity: item.capacity ?? null,
    openable,
    lockable,
    wearable: Boolean(item.wearable || worn) && item.armor === undefined,
    switchable: on !== undefined,
    light: item.light ?? false,
    edible: item.edible ?? false,
    starts: ITEM_STATES.filter((state) => starts[state]),
  };
  // The state of an item is kept by its id, which a ware's copies share.
  if (role.ware && (traits.holds || openable || traits.switchable || item.wearable)) {
    const message = `"${name}" is from a table, so it can't hold things, open, be switched or be wearable.`;
    names.fail(path, message, 'Make an item of your own under "items".');
    return PLAIN_TRAITS;
  }
  return traits;
}
