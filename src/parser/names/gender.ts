import { remembered } from "../../engine/remembered.js";
import { textsOf } from "../../engine/rules/wording.js";
import type { Sight } from "../../engine/things/sight.js";

const GENDERED = /\b(?:(she|her|woman|lady|girl|mrs|miss|dame|queen)|he|his|him|man|boy|mr|sir|lord|king)\b/i;

/** "him" or "her", if what the world says of a thing settles it. */
export const genderOf = remembered((thing: Sight): "him" | "her" | null => {
  const presence = thing.kind === "person" ? thing.presence : [];
  const text = [thing.name, ...textsOf(thing.description), ...textsOf(presence)].join(" ");
  // A notice that goes on to mention Miss Ash is no "her".
  const found = GENDERED.exec(thing.kind === "scenery" ? text.replace(/[:"].*/s, "") : text);
  return found && (found[1] ? "her" : "him");
});

/** "him" for "man", and "her" for "lady". */
export function genderMeant(noun: string): "him" | "her" | null {
  return /^(woman|lady|girl)$/.test(noun)
    ? "her"
    : /^(man|gentleman|fellow|boy|guy|chap)$/.test(noun)
      ? "him"
      : null;
}
