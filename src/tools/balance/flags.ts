import type { HeroState } from "../../engine/battle/battle-state.js";
import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { roamersAt } from "../../engine/handlers/encounters.js";
import type { Arena, Foe, Heroes, Trial } from "./arena.js";
import { finest, raised } from "./parties.js";
import type { Flag } from "./report.js";

/** An enemy is flagged only when this many battles all go one way, or fewer that last this many rounds in all. */
const TRIALS = 300;
const MOST_ROUNDS = 3000;
/** How far above the highest starting level a hero is taken to meet a monster. */
const CLIMB = 50;
/** The levels that a party is granted before it meets a boss. */
const BOSS_CLIMB = 5;
const MOST_HEROES = 20;

/** What is wrong with an enemy, if no well-armed hero ever beats it or it never hurts an unarmed one. */
export function flagsOf(arena: Arena, kind: EnemyKind): Flag[] {
  const { world } = arena;
  const heroes = world.party?.members ?? world.party?.roster ?? arena.start.heroes;
  const levels = heroes.map(({ level }) => level).sort((a, b) => a - b);
  const [lowest, highest] = [levels[0] as number, levels.at(-1) as number];
  const levelling =
    (world.battle === "party" && world.bestiary.length > 0 && world.figures.experience > 0) ||
    [...world.enemies.values()].some(({ experience }) => experience);
  const lone = (hero: HeroState, level: number): Heroes => raised(arena, hero, levelling ? level : 0);

  let foe: Foe = { kind };
  let bare: Heroes[];
  let strong: Heroes[];
  if (world.bestiary.includes(kind)) {
    const level = Math.max(lowest, Math.min(kind.level, highest + (levelling ? CLIMB : 0)));
    // No party ever meets it.
    if (!roamersAt(world, level).includes(kind)) return [];
    foe = { kind, level };
    const peers = heroes.filter((hero) => hero.level <= level).slice(0, MOST_HEROES);
    bare = peers.map((hero) => lone(hero, level));
    strong = bare;
  } else {
    const ranked = heroes.toSorted((a, b) => b.level - a.level).slice(0, MOST_HEROES);
    bare = ranked.map((hero) => [hero]);
    strong = [ranked.slice(0, world.party?.members?.length ?? world.party?.most)].concat(
      bare as HeroState[][],
    );
    strong = strong.map((heroes) => heroes.flatMap((hero) => lone(hero, hero.level + BOSS_CLIMB)));
  }

  const name = world.bestiary.includes(kind) ? `${kind.names[0]} (level ${kind.level})` : labelOf(kind);
  const flags: Flag[] = [];
  const armed = strong.map((heroes) => finest(arena, heroes));
  if (!ever(arena, armed, foe, ({ result }) => result === "won")) {
    const message = `${name} can't be beaten: heroes with the best gear they could use never won.`;
    flags.push({ enemy: kind.id, fault: "unbeatable", message });
  }
  if (!ever(arena, bare, foe, ({ hurt }) => hurt)) {
    const message = `${name} can't hurt: heroes with no gear never ended a round below full HP.`;
    flags.push({ enemy: kind.id, fault: "harmless", message });
  }
  return flags;
}

/** An enemy's name, or its id when it has several. */
export function labelOf({ names, id }: EnemyKind): string {
  return names.length === 1 ? (names[0] as string) : id;
}

function ever(
  arena: Arena,
  parties: readonly Heroes[],
  foe: Foe,
  happened: (trial: Trial) => boolean,
): boolean {
  let rounds = 0;
  for (let at = 0; at < TRIALS && rounds < MOST_ROUNDS; at++) {
    const trial = arena.trial(parties[at % parties.length] as Heroes, foe);
    if (happened(trial)) return true;
    rounds += trial.rounds;
  }
  return false;
}
