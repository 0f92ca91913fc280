import type { EnemyState } from "../../engine/battle/battle-state.js";
import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import type { Game } from "../../engine/game.js";
import { an } from "../../engine/grammar.js";
import type { Named } from "../../engine/phrase.js";
import { capitalised, listed } from "../../engine/text.js";

/** An enemy as the article functions take it. In a party battle enemies go by name, unless their author says otherwise. */
export function subjectOf({ world }: Game, { kind, name }: Pick<EnemyState, "kind" | "name">): Named {
  const { article = world.battle === "party" ? "none" : undefined, plural } = world.enemies.get(kind) ?? {};
  return { name, article, plural };
}

export function subjectOfKind(game: Game, { id, names }: EnemyKind): Named {
  return subjectOf(game, { kind: id, name: names[0] ?? id });
}

/** "You drink", or in a party "Kalabar drinks". */
export function heroDoes({ world }: Game, { name }: Named, first: string, third = `${first}s`): string {
  return world.party ? `${name} ${third}` : `You ${first}`;
}

/** "Weak to fire; resists weapons." Null for an enemy with nothing of the kind. */
export function traitsOf({ weak = [], resists = [], linchpin }: EnemyKind): string | null {
  const parts = [
    ...(weak.length > 0 ? [`weak to ${listed(weak)}`] : []),
    ...(resists.length > 0 ? [`resists ${listed(resists)}`] : []),
    ...(linchpin ? ["its fall ends the battle"] : []),
  ];
  return parts.length > 0 ? `${capitalised(parts.join("; "))}.` : null;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "a Boar and Wolf x2". */
export function bandOf(game: Game, kinds: readonly EnemyKind[]): string {
  const members = [...new Set(kinds)].map((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return count > 1 ? `${kind.names[0]} x${count}` : an(subjectOfKind(game, kind));
  });
  return listed(members);
}
