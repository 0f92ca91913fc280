import type { Exit } from "../model/location.js";
import { ALWAYS } from "../rules/condition.js";
import type { Geography, Link, Place } from "./geography.js";
import { STEP_KEYS } from "./ways.js";

/** The links that the hero could ever try: not a step on the grid whose direction an exit has taken for good. */
export function lastingLinks(geography: Geography, from: Place): Link[] {
  const links = geography.linksFrom(from);
  const { exits } = from.location.features;
  const takes = ({ when, cues }: Exit, line: string): boolean =>
    when === ALWAYS && cues.some(({ keys }) => keys.includes(line));
  return exits.length === 0
    ? links
    : links.filter(({ by }) => typeof by !== "string" || !exits.some((exit) => takes(exit, STEP_KEYS[by])));
}

/** Whether a lock shuts it for good. */
export function isWalled({ locks }: Link): boolean {
  return locks.some(({ until }) => !until);
}
