import defaults from "../../../data/defaults.json" with { type: "json" };
import type { Item } from "../../engine/model/item.js";
import { Lexicon } from "../../engine/phrase.js";
import type { World } from "../../engine/world.js";
import type { Records } from "../records.js";
import type { Settings } from "../settings/schema.js";
import { makeBattle, makeEnemies } from "./battle/battle.js";
import { type CueKeys, Cues } from "./cues.js";
import { makeEndings, makeTasksAndMeters } from "./endings-and-tasks.js";
import { addExits, doorsOf, exitEntries } from "./exits.js";
import { addLocks, describeLocation, locationEntries } from "./features.js";
import { isOnMap, makeItems } from "./items.js";
import { makePlaces } from "./locations.js";
import type { Names } from "./names.js";
import { describePerson, makePeople } from "./people.js";
import { repliesOf } from "./replies.js";
import { indexRules } from "./rule-index.js";
import { makeRules } from "./rules.js";
import { checkPlaceholders } from "./wording.js";

/** Joins what the files say into a world. Mistakes are left in `names.problems`. */
export function assemble(
  records: Records,
  settings: Settings,
  names: Names,
  untitled: string,
  knownCues: Map<string, CueKeys>,
): World {
  // First all that can be named.
  const { geography, locations, start } = makePlaces(records, settings, names);
  const written = locationEntries(settings, names);
  const exits = exitEntries(settings, written, names);
  const { items, startingPack, describeItems } = makeItems(records, settings, doorsOf(exits), names);
  const people = makePeople(settings, names);
  const enemies = makeEnemies(records, settings, names);
  const endings = makeEndings(settings, names);

  // Then the conditions, effects and texts that name them.
  describeItems();
  for (const entry of written) describeLocation(entry, names);
  for (const entry of people) describePerson(entry, names);
  addLocks(settings, names);
  const scenery = written.flatMap(({ location }) => location.features.scenery);
  const hasPhrases = settings.rules || settings.people || exits.length > 0;
  const lexicon = new Lexicon(
    hasPhrases ? [...items, ...people.map(({ person }) => person), ...scenery] : [],
  );
  const cues = new Cues(names, lexicon, knownCues);
  if (geography) addExits(exits, geography, names, cues);
  const rules = makeRules(settings, people, names, cues);
  const format = Math.max(settings.format ?? 1, settings.rooms ? 2 : 1);
  const index = indexRules(rules, format);
  const battle = makeBattle(records, settings, names, { enemies, items, start });

  const { kind } = battle;
  const nesting = items.some(({ traits }) => traits.holds);
  const canHide = nesting || written.some(({ location }) => location.features.dark);
  const commands = canHide || index.actionRules.size > 0 ? rules : [];
  const goal = goalOf(items, settings, names);
  const world: World = {
    format,
    clock: settings.clock ?? "steps",
    title: settings.title ?? (kind === "party" ? defaults.partyTitle : untitled),
    intro: names.text(settings.intro ?? null, ["intro"]),
    outro: names.text(settings.outro ?? null, ["outro"]),
    keys: settings.keys ?? (kind === "party" ? "wasd" : "compass"),
    geography,
    fog: settings.fog ?? kind !== "party",
    locations,
    locationsById: names.locations,
    rooms: names.rooms,
    people: people.map(({ person }) => person),
    start,
    blockedText: names.text(records.blockedText, { file: "locations.txt", line: null }),
    items,
    startingPack,
    nesting,
    goal,
    goalSites: new Set(goal.flatMap(({ target }) => target ?? [])),
    moves: settings.moves ?? null,
    carry: settings.carry ?? null,
    par: settings.par ?? null,
    solution: records.solution,
    rules,
    phrases: cues.meaningsOf(
      commands.flatMap(({ trigger }) => (trigger.kind === "command" ? trigger.cues : [])),
    ),
    variations: names.variations,
    replies: repliesOf(settings, names),
    lexicon,
    endings: endings.describe(),
    // The spreads come last, since each key that follows one is slow to add.
    ...battle,
    ...index,
    ...makeTasksAndMeters(settings, names),
  };
  checkPlaceholders(names, world);
  return world;
}

/** By default, each item that starts on the map or with the hero, and belongs somewhere else. */
function goalOf(items: readonly Item[], { goal }: Settings, names: Names): Item[] {
  if (goal) return [...new Set(goal.flatMap((name, index) => names.namesakes(name, ["goal", index])))];
  const startsInPlay = ({ startsIn }: Item): boolean =>
    startsIn === "hero" ||
    (startsIn !== null && (startsIn.kind === "item" ? startsInPlay(startsIn) : isOnMap(startsIn)));
  return items.filter((item) => item.target && item.start !== item.target && startsInPlay(item));
}
