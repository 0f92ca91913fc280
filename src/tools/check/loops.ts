import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import type { Location } from "../../engine/model/location.js";
import { ALWAYS } from "../../engine/rules/condition.js";
import { destinationOf, type Effect, endingOf, passesTime } from "../../engine/rules/effect.js";
import type { World } from "../../engine/world.js";
import { firstFew, quoted } from "../../loader/problem-log.js";
import type { CheckContext } from "./context.js";

/** Effects that are sure to set themselves off again. */
export function checkLoops(context: CheckContext): void {
  const { world, reading } = context;
  for (const ring of ringsAmong(world.locations, (from) => sureJump(from)?.to)) {
    const references = ring.map(({ reference }) => reference);
    const message = `The rules for entering locations ${firstFew(references, 5)} trigger each other in an endless loop of teleports.`;
    const site = context.at(sureJump(ring[0]) ?? { line: null });
    context.report("error", site, message, 'Give one of them an "if", or "once: true".');
  }
  for (const ring of endlessEnemies(world)) {
    const [name, ...others] = ring.map(({ id }) => quoted(id));
    const routs = ring.every((enemy) => enemiesOf(enemy, "defeated").some((each) => ring.includes(each)));
    const through = others.length > 0 ? `, by way of ${firstFew(others, 5)}` : "";
    const outcome = routs
      ? "and beats it again at once, without end, so the last blow is always taken back"
      : "so the fighting never ends";
    const message = `Beating ${name} always brings on another ${name}${through}, ${outcome}.`;
    const fix = 'Have its "then" bring on a different enemy, or set a flag for a rule with "once: true".';
    context.report(
      routs ? "error" : "warning",
      reading.siteOf(["enemies", ring[0].id, "then"]),
      message,
      fix,
    );
  }
}

/** Rings of enemies, each of whose defeat brings on the next. */
export function endlessEnemies({ enemies }: World): [EnemyKind, ...EnemyKind[]][] {
  const callsMore = (enemy: EnemyKind): boolean => enemiesOf(enemy, "fighting").length > 0;
  return [...ringsAmong(enemies.values(), (enemy) => enemiesOf(enemy, "fighting").find(callsMore))];
}

/** The rings that come of following `next`. */
function* ringsAmong<Node>(
  nodes: Iterable<Node>,
  next: (node: Node) => Node | undefined,
): Generator<[Node, ...Node[]]> {
  const seen = new Set<Node>();
  for (const first of nodes) {
    const trail: Node[] = [];
    let node: Node | undefined = first;
    for (; node !== undefined && !seen.has(node); node = next(node)) {
      trail.push(node);
      seen.add(node);
    }
    if (node !== undefined && trail.includes(node)) yield [node, ...trail.slice(trail.indexOf(node) + 1)];
  }
}

function mayEndGame(effect: Effect): boolean {
  const hurts = effect.changes.some(({ fact, direction }) => fact.kind === "hp" && direction !== "raises");
  return hurts || passesTime(effect) || endingOf(effect) !== null;
}

/** Those that beating an enemy is sure to bring on, or to beat. */
function enemiesOf({ then }: EnemyKind, state: "fighting" | "defeated"): EnemyKind[] {
  if (then.some((effect) => endingOf(effect) ?? destinationOf(effect))) return [];
  const raised = then.flatMap(({ changes }) => changes).filter(({ direction }) => direction === "raises");
  return raised.flatMap(({ fact }) => (fact.kind === state ? fact.subject : []));
}

/** The teleport that entering a location is sure to set off, if there is one. */
function sureJump(from: Location): { line: number | null; to: Location } | null {
  for (const { then, ask, at, when, once, chance, line } of from.features.enterRules) {
    const effect = then.find((each) => mayEndGame(each) || (destinationOf(each) ?? from) !== from);
    if (!effect || ask || (at && at !== from)) continue;
    const to = destinationOf(effect);
    return to && when === ALWAYS && !once && chance >= 1 ? { line, to } : null;
  }
  return null;
}
