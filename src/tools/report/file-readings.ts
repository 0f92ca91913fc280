import { counted } from "../../engine/text.js";
import type { Reading } from "../../loader/build.js";
import { type InferredForm, inferForm } from "../../loader/forms/infer.js";
import type { FormKind } from "../../loader/forms/line-pattern.js";
import type { MapRecord, Source, TextFile } from "../../loader/records.js";
import { guessedFiles } from "./assumptions.js";

/** How one file was read. */
export interface FileReading {
  readonly file: string;
  readonly reading: "sure" | "guessed";
  /** In words, or as an example in the notation of `forms`. */
  readonly form: string;
  /** Its first record of each kind, as it was understood. */
  readonly records: readonly Example[];
  /** For a guessed file whose form could be declared. */
  readonly suggestion: (InferredForm & { readonly key: FormKind }) | null;
}

export type Example = { readonly line: number } & Readonly<Record<string, unknown>>;

type Described = Pick<FileReading, "form" | "records"> & Partial<Pick<FileReading, "suggestion">>;

export function fileReadings(reading: Reading): FileReading[] {
  const guessed = new Set(guessedFiles(reading));
  const maps = new Map(reading.records.maps.map((map) => [map.file, map]));
  return [...reading.records.files.values()].map((file) => {
    const map = maps.get(file.name);
    return {
      file: file.name,
      reading: guessed.has(file.name) ? "guessed" : "sure",
      suggestion: null,
      ...(map ? describeMap(map) : describeFile(file, reading)),
    };
  });
}

function describeMap(map: MapRecord): Described {
  const size = `${counted(map.height, "row")} by ${counted(map.width, "column")}`;
  const row = map.kind === "numbered" ? map.cells.slice(0, map.width).join(" ") : map.rows[0];
  return {
    form: `a grid of ${map.kind === "numbered" ? "location ids" : "dungeon letters"}, ${size}`,
    records: [{ line: map.rowLines[0] ?? 1, "north row": row }],
  };
}

function describeFile(file: TextFile, { records, settings, problems }: Reading): Described {
  const { gameData, roles } = records;
  const firstOf = (list: readonly Source[]): Example[] => {
    const { file: _file, ...first } = list.find((record) => record.file === file.name) ?? { file: "" };
    return "line" in first ? [first] : [];
  };
  if (file === records.settings) return { form: settings ? "settings in YAML" : NOT_READ, records: [] };
  if (file.name === gameData?.file) {
    const rooms = gameData.rooms.slice(0, 1).map(({ commands, points: _none, ...room }) => ({
      ...room,
      exits: commands.flatMap((command) => ("to" in command ? `${command.command} to ${command.to}` : [])),
    }));
    return { form: "locations and items in JSON", records: [...firstOf(rooms), ...firstOf(records.items)] };
  }

  const key = (["locations", "items"] as const).find((kind) => roles?.[kind] === file.name);
  if (!key) {
    const rows = firstOf([...records.heroes, ...records.monsters, ...records.wares]);
    return { form: rows.length > 0 ? "a table, one name and its figures a line" : NOT_READ, records: rows };
  }
  const examples = firstOf(records[key]);
  const declared = settings?.forms?.[key];
  if (declared !== undefined) return { form: `declared as ${inOneLine(declared)}`, records: examples };
  const inferred = inferForm(key, file, records[key]);
  // No form would settle a fault such as an id that is defined twice.
  const isGuess = problems.some((problem) => problem.file === file.name && problem.guessed && !problem.fatal);
  const shown = inferred && examples.length > 0 && inOneLine(inferred.example);
  return {
    form: shown || (examples.length > 0 ? `${key} in a form that "forms" can't show` : `no ${key}`),
    records: examples,
    suggestion: isGuess && inferred ? { key, ...inferred } : null,
  };
}

export const NOT_READ = "nothing could be read";

function inOneLine(example: string): string {
  return example.trim().replace(/\s*\n\s*/g, " / ");
}

/** The lines for world.yaml that declare each guessed file's form. None if there is no such file. */
export function formsEntry(files: readonly FileReading[]): string[] {
  const entries = files.flatMap(({ suggestion }) => {
    if (!suggestion) return [];
    const { key, example } = suggestion;
    if (!example.includes("\n")) return `  ${key}: ${JSON.stringify(example)}`;
    return [`  ${key}: |`, ...example.split("\n").map((line) => `    ${line}`.trimEnd())];
  });
  return entries.length > 0 ? ["forms:", ...entries] : [];
}
