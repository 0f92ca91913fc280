import type { SeededDice } from "../../engine/dice.js";
import { type Doorway, lockWithFlag, lockWithKey, type Workshop, wordsFor } from "./doors.js";
import type { Place } from "./places.js";

/** Shuts a gate, and returns the places where something must be done to open it, in order. */
type Puzzle = (doorway: Doorway, workshop: Workshop) => Place[];

const looseKey: Puzzle = (doorway, workshop) => {
  const place = doorway.hide();
  lockWithKey(doorway, workshop, place);
  return [place];
};

const hiddenKey: Puzzle = (doorway, workshop) => {
  const { draft, theme, phrases, dice } = workshop;
  const place = doorway.hide();
  const cache = dice.pick(theme.caches);
  const words = wordsFor(doorway, { cache });
  const flag = `searched-${place.id}`;
  lockWithKey(doorway, workshop);
  draft.addScenery(place, cache, words(phrases.cache.empty));
  draft.addLines(place, { if: { not: { flag } }, text: words(dice.pick(phrases.cache.line)) });
  draft.rules.push({
    command: [`${phrases.cache.verb} ${cache}`, `examine ${cache}`, `open ${cache}`],
    at: place.id,
    once: true,
    menu: true,
    say: words(phrases.cache.found),
    then: [{ give: doorway.key[0] }, { set: flag }],
  });
  return [place];
};

const tradedKey: Puzzle = (doorway, workshop) => {
  const { draft, theme, phrases, dice } = workshop;
  const [lost, home] = [doorway.hide(), doorway.hide()];
  const { name, look, wants, about } = dice.pick(theme.traders);
  const words = wordsFor(doorway, { person: name, item: wants, place: lost.name });
  const flag = `traded-${home.id}`;
  const { trade } = phrases;
  lockWithKey(doorway, workshop);
  draft.addItem(wants, about, lost);
  draft.people[name] = {
    at: home.id,
    description: [{ if: { flag }, text: words(trade.content) }, look],
    greeting: [{ if: { flag }, text: words(trade.after) }, words(trade.greeting)],
    gifts: [
      { item: wants, menu: true, say: words(trade.thanks), then: [{ give: doorway.key[0] }, { set: flag }] },
    ],
  };
  return [lost, home];
};

const farSwitch: Puzzle = (doorway, workshop) => {
  const { draft, theme, phrases, dice } = workshop;
  const place = doorway.hide();
  const { name, verb } = dice.pick(theme.switches);
  const words = wordsFor(doorway, { switch: name, verb });
  const { lock, refusal, line, description, done, again } = phrases.switch;
  const flag = lockWithFlag(doorway, workshop, lock, words(refusal, { place: place.name }));
  draft.addScenery(place, name, words(description));
  draft.addLines(place, words(line));
  draft.rules.push({
    command: [`${verb} ${name}`, `use ${name}`],
    at: place.id,
    once: true,
    menu: true,
    say: words(done, { place: doorway.from.name }),
    then: [{ set: flag }],
    else: words(again),
  });
  return [place];
};

/** The clue must be read first, so that the shortest win is one that a player could find. */
const numberLock: Puzzle = (doorway, workshop) => {
  const { draft, theme, phrases, dice } = workshop;
  const place = doorway.hide();
  const notice = dice.pick(theme.notices);
  const code = String(dice.roll({ min: 1000, max: 9999 }));
  const words = wordsFor(doorway, { notice, code, place: place.name });
  const { lock, refusal, line, clue, commands, question, wrong, opened, unread, open } = phrases.code;
  const flag = lockWithFlag(doorway, workshop, lock, words(refusal));
  const read = `read-${place.id}`;
  draft.addScenery(place, notice, words(clue));
  draft.addLines(place, words(line));
  draft.rules.push(
    {
      command: `read ${notice}`,
      at: place.id,
      once: true,
      menu: true,
      say: words(clue),
      then: [{ set: read }],
    },
    {
      command: commands,
      at: doorway.from.id,
      if: { flag: read },
      once: true,
      menu: true,
      ask: { question, answers: [code], wrong },
      say: opened,
      then: [{ set: flag }],
      else: [{ if: { flag }, text: open }, words(unread)],
    },
  );
  return [place, doorway.from];
};

/** A different puzzle for each gate. One of them is always a plain key. */
export function pickPuzzles(gates: number, dice: SeededDice): Puzzle[] {
  const others = dice.shuffled([hiddenKey, tradedKey, farSwitch, numberLock]);
  return dice.shuffled([looseKey, ...others.slice(0, gates - 1)]);
}
