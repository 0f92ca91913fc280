import type { Game } from "../../engine/game.js";
import { worded } from "../../engine/rules/wording.js";
import type { Sight } from "../../engine/things/sight.js";
import { isBackdrop, placeWords } from "../names/backdrop.js";
import { sentencesOf, tellsOf } from "../names/prose.js";
import { toldHere } from "../names/recollection.js";

const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|")})(?:e?s|e?d|[bgmnp]?ing|e|y)?\\b`, "i");

/** The words by which prose tells of a sound or a smell. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  listen:
    anyOf(`sound nois hear heard hum buzz drip tick creak squeak rattl rustl whisper murmur mutter echo roar
    rumbl grumbl hiss whistl chim clank clink clatter groan moan howl gurgl splash snor sings singing song music
    voices footstep silen silent silence quiet loud thud thump bark crackl dron wheez purr chatter bleat patter
    babbl chuckl talk gossip`),
  smell:
    anyOf(`smell smelt scent stink stank stench reek odour odor aroma perfum fragran fragrant fragrance whiff
    fume must(?=y) tang pungent acrid incense`),
};

/** What the game's own text has said of the sound or the smell of the place, or of a thing in it. */
export function sensed(game: Game, verb: string, thing?: Sight): string | null {
  const sign = Object.hasOwn(SIGNS, verb) && SIGNS[verb];
  if (!sign) return null;
  const telling = (text: string): string[] =>
    sentencesOf(text).filter((sentence) => sign.test(sentence) && !sentence.includes('"'));
  const around = [placeWords(game), ...toldHere(game)].flatMap(telling);
  if (!thing) return around[0] ?? null;
  const own = isBackdrop(thing) ? [] : telling(worded(game, thing.description) ?? "");
  const isAbout = (sentence: string): boolean =>
    thing.spellings.some((name) => tellsOf(sentence, name.slice(-1)));
  return own[0] ?? around.find(isAbout) ?? null;
}
