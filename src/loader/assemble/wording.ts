import { ALWAYS } from "../../engine/rules/condition.js";
import { BUILT_IN_VALUES, PLACEHOLDER, type Variation, type Wording } from "../../engine/rules/wording.js";
import type { World } from "../../engine/world.js";
import type { Path } from "../settings/checked-yaml.js";
import type { WordingSetting } from "../settings/conditions-and-effects.js";
import { conditionOf } from "./conditions-and-effects.js";
import type { Names } from "./names.js";

const NO_WORDS: Wording = [];

export function wordingOf(names: Names, setting: WordingSetting | undefined, path: Path): Wording {
  if (setting === undefined) return NO_WORDS;
  if (typeof setting === "string") return [{ when: ALWAYS, text: names.text(setting, path) }];
  return (Array.isArray(setting) ? setting : [setting]).map((version, index) => {
    const at = Array.isArray(setting) ? [...path, index] : path;
    if (typeof version === "string") return { when: ALWAYS, text: names.text(version, at) };
    const when = conditionOf(names, version.if, [...at, "if"]);
    if (version.text !== undefined) return { when, text: names.text(version.text, [...at, "text"]) };
    const order = version.cycle ? "cycle" : "random";
    const texts = (version[order] ?? []).map((text, place) => names.text(text, [...at, order, place]));
    const variation: Variation = { index: names.variations.length, order, texts };
    names.variations.push(variation);
    return { when, text: variation };
  });
}

/** In format 2 each `{name}` must be known. In format 1 none is filled in, which its author may not expect. */
export function checkPlaceholders(names: Names, { format, meters }: Pick<World, "format" | "meters">): void {
  if (names.braced.length === 0) return;
  const counters = names.mentions.flatMap(({ kind, name }) => (kind === "count" ? name : []));
  const known = new Set([...BUILT_IN_VALUES.keys(), ...meters.keys(), ...counters]);
  for (const { text, site } of names.braced) {
    for (const name of new Set([...text.matchAll(PLACEHOLDER)].flatMap((match) => match[2]?.trim() ?? []))) {
      if (format < 2 && known.has(name) && name !== "hero") {
        const message = `"{${name}}" is printed as it stands.`;
        names.problems.push({
          severity: "warning",
          ...site,
          message,
          fix: 'Add "format: 2" to show its value.',
        });
      } else if (format >= 2 && !known.has(name))
        names.unknown(site, "counter", name, [...known], 'For a brace itself, write "{{".');
      else if (format >= 2 && !BUILT_IN_VALUES.has(name))
        names.mentions.push({ kind: "count", name, use: "tested", where: site });
    }
  }
}
