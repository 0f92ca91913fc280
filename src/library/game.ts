import { FIXED_SEED } from "../engine/game.js";
import type { Enemy } from "../engine/model/enemy.js";
import { GameMap } from "../engine/model/game-map.js";
import type { Hero } from "../engine/model/hero.js";
import type { Location } from "../engine/model/location.js";
import { reportOf, type Turn } from "../play/report.js";
import { type Reply, Session } from "../play/session.js";
import { hints } from "../tools/solve/hints/hint.js";
import { plainText } from "../view/plain.js";
import { insideOf, type World } from "./world.js";

/** As the options of the same names on the command line. */
export interface GameOptions {
  readonly seed?: number;
  readonly name?: string;
  readonly party?: readonly string[];
  readonly moves?: number;
}

function demand(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}.`);
}

function demandText(what: string, value: unknown): void {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string, not ${typeof value}.`);
}

/** One game. It shares nothing with any other, and touches no file. */
export class Game {
  readonly map = new GameMap();
  readonly #session: Session;
  #turn: Turn;

  constructor(world: World, { seed = FIXED_SEED, name, party, moves }: GameOptions = {}) {
    demand("seed", seed, 0, 0xffffffff);
    demand("moves", moves, 1, 1_000_000_000);
    if (name !== undefined) demandText("A name", name);
    if (party !== undefined && !(Array.isArray(party) && party.every((each) => typeof each === "string")))
      throw new TypeError("A party must be a list of heroes' names.");
    const { whole, name: worldName } = insideOf(world);
    this.#session = new Session(whole, { seed, name, party, moves }, { worldName, map: this.map, hints });
    this.#turn = this.#report(this.#session.opening);
  }

  /** The latest turn; at first, the opening. */
  get turn(): Turn {
    return this.#turn;
  }

  /** Plays one line, and returns what `--json` would write for it. */
  play(line: string): Turn {
    demandText("A line", line);
    this.#turn = this.#report(this.#session.play(line));
    return this.#turn;
  }

  /** The whole game as the text of a save file. */
  snapshot(): string {
    return this.#session.save();
  }

  /** Goes on from a snapshot of this world. Throws, and changes nothing, if it can't be used. */
  restore(snapshot: string): Turn {
    demandText("A snapshot", snapshot);
    this.#session.load(snapshot, "The snapshot");
    this.#turn = this.#report(this.#session.reopening("Restored."));
    return this.#turn;
  }

  get heroes(): Hero[] {
    return this.#session.game.heroes;
  }

  /** Those standing in this battle. */
  get enemies(): Enemy[] {
    return this.#session.game.enemies.filter((enemy) => enemy.standing);
  }

  /** Null on a lettered map. */
  get location(): Location | null {
    const { location } = this.#session.game;
    return location.terrain ? null : location;
  }

  #report({ blocks }: Reply): Turn {
    return reportOf(this.#session.game, plainText(blocks));
  }
}
