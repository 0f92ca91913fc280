import { listed } from "../../engine/text.js";
import { type FileLog, quoted } from "../problem-log.js";
import type { AttributeName } from "../records.js";
import type { TableRow } from "./rows.js";

const ATTRIBUTES: readonly { name: AttributeName; word: RegExp; hint: RegExp }[] = [
  { name: "health", word: /^(?:health|hp)$/, hint: /heal|life|\bhp\b/ },
  { name: "mana", word: /^(?:mana|mp)$/, hint: /mana|magic|\bmp\b/ },
  { name: "strength", word: /^str(?:ength)?$/, hint: /strength|might|power/ },
  { name: "dexterity", word: /^dex(?:terity)?$/, hint: /dexter/ },
  { name: "agility", word: /^agi(?:lity)?$/, hint: /agil|luck|speed|swift/ },
  { name: "defence", word: /^def(?:en[cs]e)?$/, hint: /defen|shield/ },
];

const FIX = "End the row with Health, Mana, Strength, Dexterity, Agility or Defense, parted by slashes.";

/** What a potion raises. Older tables have no such column, and then the name is all there is to go by. */
export function attributesOf({ name, rest, line }: TableRow, log: FileLog): AttributeName[] {
  const words = rest.toLowerCase().split(/[\s/,;|&+_"]+/);
  const named = new Set<AttributeName>();
  for (const word of words) {
    const attribute = ATTRIBUTES.find((candidate) => candidate.word.test(word));
    if (attribute) named.add(attribute.name);
    else if (!/^(?:all|and|)$/.test(word))
      log.guess(line, `${quoted(word)} is no attribute, and was skipped.`, FIX);
  }
  if (named.size > 0) return [...named];
  if (words.includes("all")) return ATTRIBUTES.map((attribute) => attribute.name);
  const hinted = ATTRIBUTES.filter(({ hint }) => hint.test(name.toLowerCase())).map(
    (attribute) => attribute.name,
  );
  const guess =
    hinted.length > 0 ? `going by its name it raises ${listed(hinted)}` : "it is taken to raise health";
  log.guess(line, `${quoted(name)} names no attribute, so ${guess}.`, FIX);
  return hinted.length > 0 ? hinted : ["health"];
}
