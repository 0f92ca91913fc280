import type { Location } from "../../engine/model/location.js";
import { nearest } from "../../engine/nearest.js";
import { ALWAYS, type Condition, placeOf, type Rule } from "../../engine/rules/rule.js";
import { listed } from "../../engine/text.js";
import type { Mention } from "../../loader/assemble/names.js";
import { quoted } from "../../loader/problem-log.js";
import type { Inquiry, Site } from "./inquiry.js";
import { needOf, obstacleIn } from "./obstacles.js";
import { MEET_IT } from "./places.js";

/** A search for a near miss reads every name, so only the first few mistakes get one. */
const MOST_SUGGESTIONS = 20;

/** Flags and counters that are tested and never set, then conditions that are hopeless for any other reason. */
export function checkLogic(inquiry: Inquiry): void {
  const unset = { flag: checkNames(inquiry, "flag"), count: checkNames(inquiry, "count") };
  const check = (subject: string, condition: Condition, site: () => Site): void => {
    if (inquiry.outlook.canHold(condition)) return;
    const obstacle = obstacleIn(inquiry, condition);
    if ((obstacle.kind === "flag" || obstacle.kind === "count") && unset[obstacle.kind].has(obstacle.name))
      return;
    inquiry.report("warning", site(), `${subject}. It needs ${needOf(inquiry, condition)}.`, MEET_IT);
  };
  // Whatever stands in or leads to a place that can't be reached is covered by the report of that place.
  const inPlay = (place: Location | null): boolean => !place || inquiry.reaches(place);

  for (const rule of inquiry.world.rules) {
    const { at, when, line } = rule;
    const place = placeOf(rule);
    if (!inPlay(at) || !inPlay(place)) continue;
    check("This rule can never fire", when, () => inquiry.inSettings(line));
    if (place && deniesVisit(when, place)) {
      const message = `This rule can never fire. Location ${place.id} counts as visited as soon as the hero is there.`;
      inquiry.report(
        "warning",
        inquiry.inSettings(line),
        message,
        'For the first time only, write "once: true".',
      );
    }
  }
  for (const place of inquiry.world.locations.filter(inPlay)) {
    for (const { from, until, line } of place.features.locks)
      if (until && inPlay(from)) check("This lock can never open", until, () => inquiry.inSettings(line));
    for (const exit of place.features.exits)
      if (inPlay(exit.to)) check("This exit never appears", exit.when, () => inquiry.atExit(place, exit));
  }
  checkLoops(inquiry);
}

function deniesVisit(condition: Condition, place: Location): boolean {
  if (condition.kind === "all") return condition.conditions.some((part) => deniesVisit(part, place));
  const denied = condition.kind === "not" ? condition.condition : null;
  return denied?.kind === "visited" && denied.location === place;
}

/** Returns the names that it reported. */
function checkNames(inquiry: Inquiry, kind: Mention["kind"]): ReadonlySet<string> {
  const { mentions } = inquiry.reading;
  const namesSet = (matches: (mention: Mention) => boolean): Set<string> =>
    new Set(mentions.filter((mention) => mention.use === "set" && matches(mention)).map(({ name }) => name));
  const set = namesSet((mention) => mention.kind === kind);
  const ofOtherKind = namesSet((mention) => mention.kind !== kind);
  const words =
    kind === "flag"
      ? { noun: "flag", other: 'It is a counter: test it with "count".', effect: "set" }
      : { noun: "counter", other: 'It is a flag: test it with "flag".', effect: "add" };
  const unset = new Set<string>();
  for (const { name, line, ...mention } of mentions.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
    if (mention.kind !== kind || set.has(name) || unset.has(name)) continue;
    unset.add(name);
    const meant = unset.size <= MOST_SUGGESTIONS && nearest(name, set);
    const advice = meant ? `Did you mean ${quoted(meant)}?` : `Use "${words.effect}" on it in some rule.`;
    const message = `The ${words.noun} ${quoted(name)} is tested but never set.`;
    inquiry.report(
      "warning",
      inquiry.inSettings(line),
      message,
      ofOtherKind.has(name) ? words.other : advice,
    );
  }
  return unset;
}

interface Jump {
  readonly rule: Rule;
  readonly to: Location;
}

/** The teleport that entering a location is sure to set off, if there is one. */
function sureJump(from: Location): Jump | null {
  for (const rule of from.features.enterRules) {
    const effect = rule.then.find(
      (each) =>
        each.kind === "end" || each.kind === "hurt" || (each.kind === "teleport" && each.location !== from),
    );
    if (!effect || rule.ask || (rule.at && rule.at !== from)) continue;
    return effect.kind === "teleport" && rule.when === ALWAYS && !rule.once
      ? { rule, to: effect.location }
      : null;
  }
  return null;
}

function checkLoops(inquiry: Inquiry): void {
  const seen = new Set<Location>();
  for (const first of inquiry.world.locations) {
    if (first.features.enterRules.length === 0) continue;
    const trail = new Map<Location, Jump>();
    let place = first;
    while (!seen.has(place)) {
      seen.add(place);
      const jump = sureJump(place);
      if (!jump) break;
      trail.set(place, jump);
      place = jump.to;
    }
    const start = trail.get(place);
    if (!start) continue;
    const places = [...trail.keys()];
    const ring = places.slice(places.indexOf(place)).map(({ id }) => String(id));
    const shown = ring.length > 6 ? [...ring.slice(0, 5), `${ring.length - 5} more`] : ring;
    const message = `The rules for entering locations ${listed(shown)} trigger each other in an endless loop of teleports.`;
    inquiry.report(
      "error",
      inquiry.inSettings(start.rule.line),
      message,
      'Give one of them an "if", or "once: true".',
    );
  }
}
