type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

const RENAMED_IN_2: Readonly<Record<string, string>> = {
  spot: "place",
  cell: "lastOnGrid",
  muster: "partySetup",
  layout: "geography",
};

function patchTo2(patch: unknown): unknown {
  if (!isFields(patch)) return patch;
  const fields = Object.entries(patch).map(([key, value]) => [
    Object.hasOwn(RENAMED_IN_2, key) ? RENAMED_IN_2[key] : key,
    key === "layout" && value ? [value] : value,
  ]);
  return Object.fromEntries(fields);
}

function from1(save: Fields): Fields {
  const added = { timers: [], inside: [], itemStates: [], detours: [], timesSaid: [] };
  return {
    ...save,
    version: 2,
    fingerprint: null,
    startingPack: [],
    told: undefined,
    state: isFields(save.state) ? patchTo2({ ...added, ...save.state }) : save.state,
    undo: Array.isArray(save.undo) ? save.undo.map(patchTo2) : save.undo,
  };
}

/** Brings a save of any earlier version up to the present one. What is wrong with it is left for the schema to find. */
export function migrate(save: Fields): Fields {
  return save.version === 1 ? from1(save) : save;
}
