import type { SeededDice } from "../../engine/dice.js";
import { type Doorway, lockWithFlag, lockWithKey, wordsFor } from "./doors.js";
import type { NamedPlace } from "./places.js";
import type { QuestParts } from "./quest-parts.js";
import { phrases, type Theme } from "./word-lists.js";

/** Shuts a gate, and returns the places where something must be done to open it, in order. */
type Puzzle = (doorway: Doorway, parts: QuestParts, theme: Theme, dice: SeededDice) => NamedPlace[];

const OFFERED_ONCE = { once: true, menu: true };

const looseKey: Puzzle = (doorway, parts) => {
  const place = doorway.hide();
  lockWithKey(doorway, parts, place);
  return [place];
};

const hiddenKey: Puzzle = (doorway, parts, theme, dice) => {
  const place = doorway.hide();
  const cache = dice.pick(theme.caches);
  const words = wordsFor(doorway, { cache });
  const flag = `searched-${place.id}`;
  lockWithKey(doorway, parts);
  parts.addScenery(place, cache, words(phrases.cache.empty));
  parts.addLine(place, { if: { not: { flag } }, text: words(dice.pick(phrases.cache.line)) });
  parts.rules.push({
    command: [`${phrases.cache.verb} ${cache}`, `examine ${cache}`, `open ${cache}`],
    at: place.id,
    ...OFFERED_ONCE,
    say: words(phrases.cache.found),
    then: [{ give: doorway.key[0] }, { set: flag }],
  });
  return [place];
};

const tradedKey: Puzzle = (doorway, parts, theme, dice) => {
  const [lost, home] = [doorway.hide(), doorway.hide()];
  const { name, look, wants, about } = dice.pick(theme.traders);
  const words = wordsFor(doorway, { person: name, item: wants, place: lost.name });
  const flag = `traded-${home.id}`;
  const { trade } = phrases;
  lockWithKey(doorway, parts);
  parts.addItem(wants, about, lost);
  parts.people[name] = {
    at: home.id,
    description: [{ if: { flag }, text: words(trade.content) }, look],
    greeting: [{ if: { flag }, text: words(trade.after) }, words(trade.greeting)],
    gifts: [
      { item: wants, menu: true, say: words(trade.thanks), then: [{ give: doorway.key[0] }, { set: flag }] },
    ],
  };
  return [lost, home];
};

const farSwitch: Puzzle = (doorway, parts, theme, dice) => {
  const place = doorway.hide();
  const { name, verb } = dice.pick(theme.switches);
  const words = wordsFor(doorway, { switch: name, verb });
  const { lock, refusal, line, description, done, again } = phrases.switch;
  const flag = lockWithFlag(doorway, parts, lock, words(refusal, { place: place.name }));
  parts.addScenery(place, name, words(description));
  parts.addLine(place, words(line));
  parts.rules.push({
    command: [`${verb} ${name}`, `use ${name}`],
    at: place.id,
    ...OFFERED_ONCE,
    say: words(done, { place: doorway.from.name }),
    then: [{ set: flag }],
    else: words(again),
  });
  return [place];
};

/** The clue must be read first, so that the shortest win is one that a player could find. */
const numberLock: Puzzle = (doorway, parts, theme, dice) => {
  const place = doorway.hide();
  const notice = dice.pick(theme.notices);
  const code = String(dice.roll({ min: 1000, max: 9999 }));
  const words = wordsFor(doorway, { notice, code, place: place.name });
  const { lock, refusal, line, clue, commands, question, wrong, opened, unread, open } = phrases.code;
  const flag = lockWithFlag(doorway, parts, lock, words(refusal));
  const read = `read-${place.id}`;
  parts.addScenery(place, notice, words(clue));
  parts.addLine(place, words(line));
  const reading = { ...OFFERED_ONCE, say: words(clue), then: [{ set: read }] };
  parts.rules.push({ command: `read ${notice}`, at: place.id, ...reading });
  parts.rules.push({
    command: commands,
    at: doorway.from.id,
    if: { flag: read },
    ...OFFERED_ONCE,
    ask: { question, answers: [code], wrong },
    say: opened,
    then: [{ set: flag }],
    else: [{ if: { flag }, text: open }, words(unread)],
  });
  return [place, doorway.from];
};

/** A different puzzle for each gate. One of them is always a plain key. */
export function pickPuzzles(gates: number, dice: SeededDice): Puzzle[] {
  const others = dice.shuffled([hiddenKey, tradedKey, farSwitch, numberLock]);
  return dice.shuffled([looseKey, ...others.slice(0, gates - 1)]);
}
