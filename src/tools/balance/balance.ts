import type { EnemyKind } from "../../engine/battle/enemy-kind.js";
import { calledBy, hasTactics } from "../../engine/battle/enemy-kind.js";
import { SeededDice } from "../../engine/dice.js";
import type { Game } from "../../engine/game.js";
import { FIXED_SEED } from "../../engine/game.js";
import { type Item, Potion, Spell } from "../../engine/model/item.js";
import type { Place } from "../../engine/places/geography.js";
import { effectSourcesOf, hasGoal } from "../../engine/rules/effect-sources.js";
import type { World } from "../../engine/world.js";
import { Arena, type Band, type Foe } from "./arena.js";
import { roams } from "./bot.js";
import { type Campaign, campaign, gameRow } from "./campaign.js";
import { flagsOf } from "./flags.js";
import { drawParties, EVERY_PARTY, finest, firstMarket, groupsOf, shopped, without } from "./parties.js";
import type { AidRow, BalanceReport, BattleRow, GameRow, Gear, Group, Tally } from "./report.js";
import { compareStyles } from "./styles.js";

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
  const helpers = new Set(
    [...world.enemies.values()].flatMap(({ abilities = [] }) => abilities.flatMap(({ then }) => then)),
  );
  const effects = effectSourcesOf(world).flatMap((source) =>
    source.effects.filter((effect) => !helpers.has(effect)),
  );
  const met = new Set([
    world.boss,
    ...(geography.has("monster") ? world.lurkers : []),
    ...world.floorPlans.flatMap(({ monsters, vaults }) =>
      [...monsters, ...vaults.map(({ guard }) => guard)].flat(),
    ),
    ...world.locations.flatMap(({ features }) => features.enemies),
    ...calledBy(effects),
  ]);
  return [...world.enemies.values()].filter((kind) => met.has(kind));
}

/** Fights the world's battles many times over on the real engine. The same options give the same report. */
export function balance(world: World, options: BalanceOptions = {}): BalanceReport {
  return new Study(world, options).report();
}

class Study {
  private readonly seed: number;
  private readonly arena: Arena;
  private readonly market: Place | undefined;
  private readonly named: readonly EnemyKind[];
  private readonly groups: readonly Group[];
  private readonly battles: number;
  private readonly games: number;
  /** The parties of every size that lived to grow. */
  private readonly veterans: Band[] = [];
  private done = 0;

  constructor(
    private readonly world: World,
    private readonly options: BalanceOptions,
  ) {
    this.seed = options.seed ?? FIXED_SEED;
    this.arena = new Arena(world, this.seed);
    this.market = firstMarket(this.arena);
    this.named = namedEnemies(this.arena.game);
    this.groups = groupsOf(world);
    const share =
      MOST_BATTLES /
      Math.max(1, this.named.length) /
      (world.battle === "party" || hasTactics(world) ? 10 : 1);
    this.battles = options.battles ?? Math.max(10, Math.min(BATTLES, Math.floor(share)));
    this.games =
      options.games ?? (world.kind === "party" || world.bestiary.length > 0 ? PARTY_GAMES : DUNGEON_GAMES);
  }

  report(): BalanceReport {
    const { world, seed, arena, named } = this;
    const battles: BattleRow[] = [];
    const games: GameRow[] = [];
    if (named.length + world.bestiary.length === 0)
      return { seed, battles, aids: [], games, styles: [], hunts: [], flags: [] };
    for (const group of this.groups) {
      const campaigns = this.play(group);
      if (campaigns.length > 0) games.push(gameRow(group, campaigns));
      const grown = campaigns.flatMap((each) => (each.grown ? [each.grown] : []));
      if (group.level === null) this.veterans.push(...grown);
      battles.push(...this.fight(group, grown));
      this.done++;
    }
    const aids = this.aids();
    this.done++;
    const seeds = this.options.seeds ?? (roams(world) ? PARTY_SEEDS : DUNGEON_GAMES);
    const compared =
      this.comparesStyles && seeds > 0
        ? compareStyles(arena, seed, seeds, (share) => this.progress(share))
        : { styles: [], hunts: [] };
    arena.reseed(seed);
    const flags = [...new Set([...world.bestiary, ...named])].flatMap((kind) => flagsOf(arena, kind));
    return { seed, battles, aids, games, ...compared, flags };
  }

  private get comparesStyles(): boolean {
    return this.world.kind !== "quest" && hasTactics(this.world) && hasGoal(this.world);
  }

  private progress(share: number): void {
    this.options.onProgress?.(this.done + share, this.groups.length + (this.comparesStyles ? 2 : 1));
  }

  private diceFor({ size, level }: Group): SeededDice {
    return SeededDice.from(this.seed + 7919 * (size ?? 0) + 104729 * (level ?? 0));
  }

  /** A quest's puzzles are beyond the bot, and are the solver's business. A dungeon with tactics has its games by style. */
  private play(group: Group): Campaign[] {
    if (this.world.kind === "quest" || (this.comparesStyles && !roams(this.world))) return [];
    const dice = this.diceFor(group);
    const bands = drawParties(this.arena, group, this.games, dice);
    const played: Campaign[] = [];
    let effort =
      this.options.games === undefined ? MOST_EFFORT / this.groups.length : Number.POSITIVE_INFINITY;
    for (let at = 0; at < this.games && effort > 0; at++) {
      this.progress(at / this.games / 2);
      const game = campaign(this.world, bands[at % bands.length] as Band, dice.roll(SEEDS));
      played.push(game);
      effort -= game.effort;
    }
    return played;
  }

  private tally(bands: readonly Band[], foe: Foe): Tally {
    const allowed =
      this.options.battles === undefined ? this.battles * LONG_BATTLE : Number.POSITIVE_INFINITY;
    this.arena.reseed(this.seed);
    return this.arena.tally(bands, foe, this.battles, allowed);
  }

  private recruits(group: Group): Band[] {
    return drawParties(this.arena, group, Math.ceil(this.battles / BATTLES_EACH), this.diceFor(group));
  }

  private fight(group: Group, grown: readonly Band[]): BattleRow[] {
    const { world, arena, market } = this;
    const fresh = this.recruits(group);
    const kits = new Map<Gear, readonly Band[]>([["none", fresh]]);
    const offer = (gear: Gear, bands: readonly Band[]): void => {
      const gained = (band: Band, at: number): boolean =>
        `${band.map(({ pack }) => pack)}` !== `${fresh[at]?.map(({ pack }) => pack)}`;
      if (bands.some(gained)) kits.set(gear, bands);
    };
    if (market !== undefined)
      offer(
        "shopped",
        fresh.map((band) => shopped(arena, band, market)),
      );
    if (grown.length > 0) kits.set("grown", grown);
    else
      offer(
        "best",
        fresh.map((band) => finest(arena, band)),
      );

    const named = group.level === null ? this.named : this.named.filter((kind) => kind === world.boss);
    const foes: Foe[] = [...(world.bestiary.length > 0 ? [null] : []), ...named.map((kind) => ({ kind }))];
    return foes.flatMap((foe, at) => {
      const boss = foe?.kind === world.boss;
      // Nobody needs telling how a boss treats the unarmed, where there are arms to be had.
      const worn = [...kits].filter(([gear]) => !(boss && gear === "none" && kits.has("shopped")));
      return worn.map(([gear, bands], nth): BattleRow => {
        this.progress(0.5 + (at + nth / worn.length) / foes.length / 2);
        return {
          enemy: foe?.kind.id ?? null,
          boss,
          ...group,
          gear,
          ...this.tally(bands, foe),
        };
      });
    });
  }

  /** Spells and potions, each on and off: as a new party's only purchases, and in a grown one's packs. */
  private aids(): AidRow[] {
    const { world, arena, market, veterans } = this;
    const rows: AidRow[] = [];
    if (world.battle !== "party" || market === undefined) return rows;
    const fresh = this.recruits(EVERY_PARTY);
    for (const [at, [spells, potions]] of SWITCHES.entries()) {
      const allowed = (item: Item): boolean =>
        item instanceof Spell ? spells : item instanceof Potion && potions;
      const add = (against: AidRow["against"], bands: readonly Band[], foe: Foe): void => {
        rows.push({ against, spells, potions, ...this.tally(bands, foe) });
      };
      this.progress(at / SWITCHES.length);
      if (world.bestiary.length > 0)
        add(
          "first battle",
          fresh.map((band) => shopped(arena, band, market, allowed)),
          null,
        );
      if (!world.boss || veterans.length === 0) continue;
      const banned = (item: Item): boolean =>
        (item instanceof Spell || item instanceof Potion) && !allowed(item);
      add(
        "boss",
        veterans.map((band) => without(world, band, banned)),
        { kind: world.boss },
      );
    }
    return rows;
  }
}

const SWITCHES = [
  [false, false],
  [true, false],
  [false, true],
  [true, true],
] as const;
