import { Document, isCollection, isScalar, visit } from "yaml";
import type { GenerateOptions } from "./options.js";

/** Keys whose values read best on one line. */
const ON_ONE_LINE = new Set(["if", "until", "then", "command", "answers", "names", "aliases"]);

/** world.yaml as a person would lay it out. Empty sections are left out. */
export function settingsText(
  { kind, size, seed }: GenerateOptions,
  settings: Readonly<Record<string, unknown>>,
): string {
  const isEmpty = (value: unknown): boolean =>
    typeof value === "object" && Object.keys(value ?? {}).length === 0;
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && !isEmpty(value));
  const document = new Document(Object.fromEntries(given), { aliasDuplicateObjects: false });
  document.commentBefore = ` Made by: adventure generate --kind ${kind} --size ${size} --seed ${seed}`;
  visit(document, {
    Pair(_, { key, value }, path) {
      if (!isScalar(key) || !isCollection(value)) return;
      if (/^\d+$/.test(String(key.value))) key.value = Number(key.value);
      if (ON_ONE_LINE.has(String(key.value))) value.flow = true;
      if (path.at(-1) === document.contents) key.spaceBefore = true;
    },
  });
  return document.toString({ lineWidth: 110 });
}
