import type { Command } from "../../../engine/commands/command.js";
import { COMMAND_KINDS, keysOf } from "../../../engine/commands/commands.js";
import type { Game } from "../../../engine/game.js";
import type { Item } from "../../../engine/model/item.js";
import type { Location } from "../../../engine/model/location.js";
import { keyFor } from "../../../engine/phrase.js";
import { ALWAYS, type Condition, type Test, verdictOn } from "../../../engine/rules/condition.js";
import { effectSourcesOf } from "../../../engine/rules/effect-sources.js";
import { fact } from "../../../engine/rules/facts.js";
import type { Rule } from "../../../engine/rules/rule.js";
import type { World } from "../../../engine/world.js";

// A rule overrides a built-in command when it fires in that command's place.

const VERBS = Object.keys(COMMAND_KINDS) as Command["verb"][];

/** Whether a built-in verb can change anything by itself. */
export function isActive(verb: Command["verb"]): boolean {
  const { raises, lowers } = COMMAND_KINDS[verb];
  return raises.length + lowers.length > 0 || verb === "market" || verb === "leave";
}

/** False where a verb is sure to be refused on this item. */
function canWork(verb: Command["verb"], { traits, potent, cost }: Item): boolean {
  const fits: Partial<Record<Command["verb"], boolean>> = {
    use: potent,
    drink: potent,
    equip: potent,
    unequip: potent,
    buy: cost !== null,
    sell: cost !== null,
    open: traits.openable,
    close: traits.openable,
    lookIn: traits.holds !== null,
    lock: traits.lockable,
    unlock: traits.lockable,
    wear: traits.wearable,
    doff: traits.wearable,
    switchOn: traits.switchable,
    switchOff: traits.switchable,
    eat: traits.edible,
  };
  return fits[verb] ?? isActive(verb);
}

/** The command rules that can override these verbs on an item; by default, for any verb that can work on it. */
export function overridesOf(
  game: Game,
  item: Item,
  verbs = VERBS.filter((verb) => canWork(verb, item)),
): Rule[] {
  const { rulesByKey, items, nesting } = game.world;
  if (rulesByKey.size === 0) return [];
  const boxes = nesting ? items.filter(({ traits }) => traits.holds) : [];
  const keys = verbs.flatMap((verb) => [
    ...(verb === "take" ? boxes.map((box) => keyFor(verb, item, "from", box)) : []),
    // Each verb reads only its own fields of this command.
    ...(verb === "put" ? boxes : [item, ...item.keys]).flatMap((other) =>
      keysOf(game, { verb, item, box: other, key: other, spell: item, hero: 0 } as Command),
    ),
  ]);
  const rules = new Set(keys.flatMap((key) => rulesByKey.get(key) ?? []));
  return [...rules].filter((rule) => !comesBefore(game.world, rule, item));
}

/** Whether a rule is over for good by the time that an item first appears, as with "take pen" before it is won. */
function comesBefore(world: World, { when, otherwise }: Rule, item: Item): boolean {
  if (item.startsIn || item.ware || item.cost !== null || item.traits.door) return false;
  const sources = effectSourcesOf(world).map(({ effects }) => effects.flatMap(({ changes }) => changes));
  const bringers = sources.filter((changes) =>
    changes.some(({ fact, to }) => fact.kind === "holder" && fact.subject === item && to !== -1),
  );
  const isAlways = (id: string, to: number): boolean =>
    bringers.every((changes) => changes.some(({ fact }) => fact.id === id)) &&
    sources.flat().every((change) => change.fact.id !== id || change.to === to);
  // Whatever brings the item also sets a flag, or uses up another item, for good.
  const known = ({ fact: read, min, max }: Test): boolean | null => {
    if (min !== 1 || max < 1) return null;
    if (read.kind === "flag") return isAlways(read.id, 1) || null;
    const spent =
      (read.kind === "held" || read.kind === "here") && !read.subject.ware && isUnique(world, read.subject);
    return spent && isAlways(fact("holder", read.subject).id, -1) ? false : null;
  };
  return [when, ...otherwise.map((version) => version.when)].every(
    (each) => verdictOn(each, known) === false,
  );
}

function isUnique({ items }: World, { handle }: Item): boolean {
  return items.filter((other) => other.handle === handle).length === 1;
}

/** A rule that is sure to come ahead of a command while its condition holds. */
export interface Blocker {
  readonly rule: Rule;
  readonly when: Condition;
}

/** The blockers among the rules under these keys, and among the action rules about these words. */
export function blockersOf(world: World, keys: readonly string[], words: readonly string[]): Blocker[] {
  const among = (listed: readonly string[]): boolean => words.some((word) => listed.includes(word));
  const general = [...world.actionRules.values()]
    .flat()
    .filter(
      ({ trigger }) =>
        trigger.kind === "action" && (!trigger.actions || among(trigger.actions)) && !among(trigger.except),
    );
  return [...keys.flatMap((key) => world.rulesByKey.get(key) ?? []), ...general].flatMap((rule) => {
    if (rule.person) return [];
    const excuses = rule.otherwise.some(({ when, text }) => when === ALWAYS && text !== "");
    if (excuses) return { rule, when: ALWAYS };
    return rule.chance < 1 || rule.once || rule.ask ? [] : { rule, when: rule.when };
  });
}

export function worksAt({ at }: Rule, location: Location | null): boolean {
  return at === null || location === null || at === location;
}

/** For each way to type a rule's command, the earlier rules that might fire instead. */
export function rivalsOf({ rulesByKey }: World, rule: Rule): Rule[][] {
  if (rule.trigger.kind !== "command") return [];
  return rule.trigger.cues.map(({ keys }) =>
    (rulesByKey.get(keys[0]) ?? []).filter((other) => other.index < rule.index && worksAt(other, rule.at)),
  );
}
