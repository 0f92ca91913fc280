import type { Item } from "../../../engine/model/item.js";
import type { Exit } from "../../../engine/model/location.js";
import { ALWAYS, type Condition, type Test, testsIn, verdictOn } from "../../../engine/rules/condition.js";
import { isWithin } from "../../../engine/things/whereabouts.js";
import { Analysis } from "../analysis/analysis.js";
import { overridesOf } from "../analysis/overrides.js";
import { itemOf } from "../analysis/relevance.js";

/**
 * Whether walking changes nothing and can always be retraced. Then whatever is left behind can be fetched,
 * so it makes no difference where anything is put down.
 */
function isRetraceable(analysis: Analysis): boolean {
  const { world, relevance, places } = analysis;
  const walkingMatters =
    relevance.isTimed ||
    [...relevance.people].some(({ follows }) => follows) ||
    relevance.changes.some(({ fact }) => fact.kind === "whereabouts") ||
    relevance.reads("dark") ||
    relevance.readings.some(
      ({ fact, more }) => fact.kind === "visited" && !more && isReadByRule(analysis, fact.id),
    ) ||
    relevance.changes.some(
      ({ fact, direction }) => fact.kind === "at" || (fact.kind === "fighting" && direction !== "lowers"),
    ) ||
    [...relevance.rules].some(
      ({ trigger, ask }) => trigger.kind !== "command" || (ask?.choices.length ?? 0) > 0,
    );
  if (walkingMatters || world.nesting || world.locations.length === 0 || world.bestiary.length > 0)
    return false;
  const portable = [...relevance.items].filter(({ traits }) => !traits.fixed);
  const isPlain = (item: Item): boolean =>
    analysis.harmless.has(item) && overridesOf(analysis.relaxed.game, item, ["take", "drop"]).length === 0;
  if (!portable.every(isPlain)) return false;
  return (
    places.to.every((_, edge) => canBeRetraced(analysis, edge) || onlyRetraces(analysis, edge)) &&
    (!analysis.foes || canAlwaysFlee(analysis))
  );
}

function isReadByRule({ relevance, world }: Analysis, id: string): boolean {
  return [...relevance.rules, ...world.endings, ...world.people].some(({ when }) =>
    testsIn(when).some(([{ fact }]) => fact.id === id),
  );
}

/** Once an edge has been walked, it and a way back are open for good. */
function canBeRetraced({ places, relevance }: Analysis, edge: number): boolean {
  const { from, to, gates, regions, first } = places;
  const [start, end] = [from[edge], to[edge]] as [number, number];
  const gate = gates.get(edge);
  if (gate?.hazards.length || isAmbiguous(places, edge)) return false;
  if (regions[start] === regions[end]) return true;
  const lasts = ({ fact, min, max }: Test): boolean =>
    min === 1 &&
    max === Infinity &&
    (fact.kind === "visited" ||
      (fact.kind === "flag" &&
        relevance.changes.every((change) => change.fact.id !== fact.id || change.to === 1)));
  const passed = gate?.needs ?? ALWAYS;
  const isKnown = (test: Test): true | null => {
    const { kind, subject } = test.fact;
    const walked = kind === "visited" && [start, end].some((place) => places.siteOf(subject).includes(place));
    const needed =
      verdictOn(passed, (other) => (other.fact.id === test.fact.id && lasts(other) ? false : null)) === false;
    return (lasts(test) && (walked || needed)) || null;
  };
  const staysOpen = (needs: Condition = ALWAYS): boolean => verdictOn(needs, isKnown) === true;
  for (let back = first[end] as number; back < (first[end + 1] as number); back++)
    if (to[back] === start && staysOpen(gates.get(back)?.needs) && staysOpen(passed)) return true;
  return false;
}

/** Whether an edge is the way back along the only way there. That way is judged in its own turn. */
function onlyRetraces({ places, relaxed }: Analysis, edge: number): boolean {
  const { from, to, first, gates } = places;
  if (gates.get(edge)?.hazards.length || isAmbiguous(places, edge)) return false;
  const reached = new Set([relaxed.game.geography.start.index]);
  for (const place of reached)
    for (let next = first[place] as number; next < (first[place + 1] as number); next++)
      if (place !== to[edge] || to[next] !== from[edge]) reached.add(to[next] as number);
  return !reached.has(from[edge] as number);
}

/** An exit may take the name of a step or of another exit, and so hide it. */
function isAmbiguous({ by, first, from, to }: Analysis["places"], edge: number): boolean {
  const keysOf = (way: Exit | string | undefined): string[] =>
    typeof way === "object" ? way.cues.slice(0, 1).map(({ keys }) => keys[0]) : [`go ${way}`];
  const allKeysOf = (way: Exit | string | undefined): readonly string[] =>
    typeof way === "object" ? way.cues.flatMap(({ keys }) => keys) : [];
  const place = from[edge] as number;
  for (let other = first[place] as number; other < (first[place + 1] as number); other++)
    if (to[other] !== to[edge] && keysOf(by[edge]).some((key) => allKeysOf(by[other]).includes(key)))
      return true;
  return false;
}

/** A lucky hero can run through any enemy's location, whichever way. */
function canAlwaysFlee({ world, places, relaxed }: Analysis): boolean {
  const { geography } = relaxed.game;
  return (
    world.battle === "duel" &&
    geography.start.location.features.enemies.length === 0 &&
    world.locations.every((location) => {
      const { enemies, exits, locks } = location.features;
      if (exits.some(({ door }) => door) || locks.some(({ hidden }) => hidden) || enemies.length > 1)
        return false;
      if (enemies.length === 0) return true;
      const around = [...geography.places()]
        .filter((place) => place.location === location)
        .flatMap((place) => geography.linksFrom(place));
      const plain = exits.every(({ when, menu }) => when === ALWAYS && menu === ALWAYS);
      return (
        plain &&
        places.siteOf(location).length === 1 &&
        around.every(({ to }) => to.location.features.enemies.length === 0)
      );
    })
  );
}

/**
 * The simplest game that has a dead end if this one has, where walks can be retraced; otherwise null. Weight is
 * left out of it: what can't be carried in one trip can be in several, so long as no one moment needs too much.
 */
export function retraceableFormOf(analysis: Analysis): Analysis | null {
  const { world, relevance, places } = analysis;
  if (!isRetraceable(analysis.painless ?? analysis)) return null;
  if (!relevance.weightBinds) return analysis.painless ?? analysis;
  const needs = [
    ...[...relevance.rules].map(({ when }) => when),
    ...[...places.gates.values()].map((gate) => gate.needs),
  ];
  const loads = [...needs.map(loadFor), ...[...relevance.items].map(({ weight }) => weight)];
  // A hero who has to fight may need weapons in hand too.
  if ((analysis.foes && !analysis.painless) || !loads.every((load) => isWithin(load, world.carry)))
    return null;
  const weightless = Analysis.of({ ...world, carry: null });
  return weightless.painless ?? weightless;
}

/** The most that may have to be carried for a condition to hold. What may lie at the hero's feet instead is not counted. */
function loadFor(condition: Condition): number {
  if (condition.kind === "test")
    return ["held", "worn"].includes(condition.fact.kind) ? (itemOf(condition.fact)?.weight ?? 0) : 0;
  if (condition.kind === "not") return loadFor(condition.condition);
  const lying =
    condition.kind === "any"
      ? condition.conditions.flatMap((part) =>
          part.kind === "test" && part.fact.kind === "here" ? part.fact.subject : [],
        )
      : [];
  const carried = condition.conditions.filter(
    (part) => !(part.kind === "test" && part.fact.kind === "held" && lying.includes(part.fact.subject)),
  );
  return carried.reduce((sum, part) => sum + loadFor(part), 0);
}

/** Whether it is plain, with no search, that nothing can ever be lost. */
export function nothingCanBeLost(analysis: Analysis): boolean {
  const { world, relevance } = analysis;
  if (world.locations.length === 0) {
    // However hurt, the hero can run from a battle, come back to a fresh one and win it with one lucky blow.
    const feeble = world.lurkers.every(
      ({ hp, defence, then }) => then.length === 0 && hp.min <= world.heroDamage.max - defence,
    );
    return feeble && analysis.harmNeverHelps && !world.boss && relevance.rules.size === 0;
  }
  const lasting = [...relevance.items].every(
    // What the hero starts with may be too heavy to pick up again.
    ({ traits, cost, potent, weight }) =>
      !traits.edible && cost === null && !potent && isWithin(weight, world.carry),
  );
  return lasting && relevance.rules.size === 0 && !analysis.foes && isRetraceable(analysis);
}
