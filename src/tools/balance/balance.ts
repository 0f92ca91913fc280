import { calledBy, type EnemyKind, enemiesOfPlan, hasTactics } from "../../engine/battle/enemy-kind.js";
import { SeededDice } from "../../engine/dice.js";
import { FIXED_SEED, type Game } from "../../engine/game.js";
import { type Item, Potion, Spell } from "../../engine/model/item.js";
import { effectSourcesOf, hasGoal } from "../../engine/rules/effect-sources.js";
import type { World } from "../../engine/world.js";
import { Arena, type Foe, type Heroes } from "./arena.js";
import { roams } from "./bot.js";
import { flagsOf } from "./flags.js";
import { compareStyles, type GameResult, playGame, summaryOf } from "./games.js";
import { drawParties, EVERY_PARTY, finest, groupsOf, shopped } from "./parties.js";
import type { AidRow, BalanceReport, BattleRow, Games, Gear, Group, Tally } from "./report.js";

export interface BalanceOptions {
  readonly seed?: number | undefined;
  /** For each row. */
  readonly battles?: number | undefined;
  /** For each row of whole games. */
  readonly games?: number | undefined;
  /** For each bot, where two are compared. */
  readonly seeds?: number | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const BATTLES = 1000;
const PARTY_GAMES = 30;
const DUNGEON_GAMES = 500;
const PARTY_SEEDS = 50;
/** By default a world with very many enemies shares this many battles among them. */
const MOST_BATTLES = 40_000;
/** By default a large map gets fewer whole games, within this much of the bot's effort. */
const MOST_EFFORT = 300_000;
/** By default a row whose battles average more rounds than this has fewer of them. */
const LONG_BATTLE = 12;
/** The battles that one drawn party fights in a row. */
const BATTLES_EACH = 10;
const SEEDS = { min: 0, max: 0xffffffff };

/** The enemies that a player can meet other than in a roaming pack, a hunt or another's company. */
function namedEnemies({ world, geography }: Game): EnemyKind[] {
  const kinds = [...world.enemies.values()];
  const inBattle = new Set(kinds.flatMap(({ abilities = [] }) => abilities.flatMap(({ then }) => then)));
  const effects = effectSourcesOf(world).flatMap((source) => source.effects);
  const met = new Set([
    world.boss,
    ...(geography.has("monster") ? world.lurkers : []),
    ...world.floorPlans.flatMap(enemiesOfPlan),
    ...world.locations.flatMap(({ features }) => features.enemies),
    ...calledBy(effects.filter((effect) => !inBattle.has(effect))),
  ]);
  return kinds.filter((kind) => met.has(kind));
}

/** Fights the world's battles many times over on the real engine. The same options give the same report. */
export function balance(world: World, options: BalanceOptions = {}): BalanceReport {
  const { seed = FIXED_SEED, seeds = roams(world) ? PARTY_SEEDS : DUNGEON_GAMES } = options;
  const arena = new Arena(world, seed);
  const named = namedEnemies(arena.game);
  const empty = { seed, battles: [], aids: [], games: [], styles: [], hunts: [], flags: [] };
  if (named.length + world.bestiary.length === 0) return empty;

  const groups = groupsOf(world);
  const compares = world.kind !== "quest" && hasTactics(world) && hasGoal(world);
  let done = 0;
  const progress = (share: number): void =>
    options.onProgress?.(done + share, groups.length + (compares ? 2 : 1));
  const study = new Study(arena, named, options, progress);
  // A quest's puzzles are beyond the bot, and are the solver's business. A dungeon with tactics has its games by style.
  const plays = world.kind !== "quest" && (!compares || roams(world));
  const battles: BattleRow[] = [];
  const games: (Group & Games)[] = [];
  const veterans: Heroes[] = [];
  for (const group of groups) {
    const { results, grown } = plays
      ? study.play(group, MOST_EFFORT / groups.length)
      : { results: [], grown: [] };
    if (results.length > 0) games.push({ ...group, ...summaryOf(results) });
    if (group.level === null) veterans.push(...grown);
    battles.push(...study.fight(group, grown));
    done++;
  }
  const aids = world.battle === "party" && arena.market ? study.aids(veterans) : [];
  done++;
  const compared = compares && seeds > 0 ? compareStyles(arena, seeds, progress) : {};
  arena.reseed();
  const flags = [...new Set([...world.bestiary, ...named])].flatMap((kind) => flagsOf(arena, kind));
  return { ...empty, battles, aids, games, ...compared, flags };
}

/** The report's rows, in samples of the size that the options and the world allow. */
class Study {
  private readonly battles: number;

  constructor(
    private readonly arena: Arena,
    private readonly named: readonly EnemyKind[],
    private readonly options: BalanceOptions,
    private readonly progress: (share: number) => void,
  ) {
    const slowness = arena.world.battle === "party" || hasTactics(arena.world) ? 10 : 1;
    const share = Math.floor(MOST_BATTLES / Math.max(1, named.length) / slowness);
    this.battles = options.battles ?? Math.max(10, Math.min(BATTLES, share));
  }

  play(group: Group, mostEffort: number): { results: GameResult[]; grown: Heroes[] } {
    const { world } = this.arena;
    const { games = world.kind === "party" || world.bestiary.length > 0 ? PARTY_GAMES : DUNGEON_GAMES } =
      this.options;
    const dice = this.diceFor(group);
    const parties = drawParties(this.arena, group, games, dice);
    const results: GameResult[] = [];
    const grown: Heroes[] = [];
    for (let effort = 0; results.length < games && (this.options.games || effort < mostEffort); ) {
      this.progress(results.length / games / 2);
      const [result, ...party] = playGame(
        world,
        parties[results.length % parties.length] as Heroes,
        dice.roll(SEEDS),
      );
      results.push(result);
      grown.push(...party);
      effort += result.effort;
    }
    return { results, grown };
  }

  fight(group: Group, grown: readonly Heroes[]): BattleRow[] {
    const { arena } = this;
    const { world } = arena;
    const fresh = this.recruits(group);
    const kits = new Map<Gear, readonly Heroes[]>([["none", fresh]]);
    const packs = (parties: readonly Heroes[]): string =>
      JSON.stringify(parties.flat().map(({ pack }) => pack));
    const offer = (gear: Gear, outfit: (arena: Arena, heroes: Heroes) => Heroes): void => {
      const parties = fresh.map((heroes) => outfit(arena, heroes));
      if (packs(parties) !== packs(fresh)) kits.set(gear, parties);
    };
    offer("shopped", shopped);
    if (grown.length > 0) kits.set("grown", grown);
    else offer("best", finest);

    const named = this.named.filter((kind) => group.level === null || kind === world.boss);
    const foes: Foe[] = [...(world.bestiary.length > 0 ? [null] : []), ...named.map((kind) => ({ kind }))];
    return foes.flatMap((foe, at) => {
      const boss = foe?.kind === world.boss;
      // Nobody needs telling how a boss treats the unarmed, where there are arms to be had.
      const worn = [...kits].filter(([gear]) => !(boss && gear === "none" && kits.has("shopped")));
      return worn.map(([gear, parties], nth): BattleRow => {
        this.progress(0.5 + (at + nth / worn.length) / foes.length / 2);
        return { enemy: foe?.kind.id ?? null, boss, ...group, gear, ...this.tally(parties, foe) };
      });
    });
  }

  /** Spells and potions, each on and off: as a new party's only purchases, and in a grown one's packs. */
  aids(veterans: readonly Heroes[]): AidRow[] {
    const { bestiary, boss, items } = this.arena.world;
    const fresh = this.recruits(EVERY_PARTY);
    const switches = [false, true].flatMap((potions) => [false, true].map((spells) => ({ spells, potions })));
    return switches.flatMap((aids, at) => {
      this.progress(at / switches.length);
      const rows: AidRow[] = [];
      // Null for an item that is neither.
      const isOn = (item: Item | undefined): boolean | null =>
        item instanceof Spell ? aids.spells : item instanceof Potion ? aids.potions : null;
      if (bestiary.length > 0) {
        const parties = fresh.map((heroes) => shopped(this.arena, heroes, (item) => isOn(item) ?? false));
        rows.push({ against: "first battle", ...aids, ...this.tally(parties, null) });
      }
      if (boss && veterans.length > 0) {
        const parties = veterans.map((heroes) =>
          heroes.map((hero) => ({ ...hero, pack: hero.pack.filter((id) => isOn(items[id]) ?? true) })),
        );
        rows.push({ against: "boss", ...aids, ...this.tally(parties, { kind: boss }) });
      }
      return rows;
    });
  }

  private diceFor({ size, level }: Group): SeededDice {
    return SeededDice.from(this.arena.seed + 7919 * (size ?? 0) + 104729 * (level ?? 0));
  }

  private recruits(group: Group): Heroes[] {
    return drawParties(this.arena, group, Math.ceil(this.battles / BATTLES_EACH), this.diceFor(group));
  }

  private tally(parties: readonly Heroes[], foe: Foe): Tally {
    const allowed = this.options.battles ? Number.POSITIVE_INFINITY : this.battles * LONG_BATTLE;
    this.arena.reseed();
    return this.arena.tally(parties, foe, this.battles, allowed);
  }
}
