import type { HeroState, Poison } from "../battle/battle-state.js";
import { mean } from "../battle/forecast.js";
import { formulasOf } from "../battle/formulas.js";
import type { Result } from "../events.js";
import { withoutItem } from "../state.js";
import { isWithin, moveItem, weightOf } from "../things/whereabouts.js";
import type { Enemy } from "./enemy.js";
import type { Modifier } from "./entity.js";
import { type Blow, Entity } from "./entity.js";
import { Armor, type Item, type Potion, type Spell, Weapon } from "./item.js";

export type Skill = "strength" | "dexterity" | "agility";

const SKILLS: readonly Skill[] = ["strength", "dexterity", "agility"];

export class Hero extends Entity<HeroState> {
  readonly kind = "hero";

  get favoured(): readonly Skill[] {
    return [];
  }

  get record(): HeroState {
    return this.game.state.heroes[this.index] as HeroState;
  }

  update(change: Partial<HeroState>): void {
    const { state } = this.game;
    state.heroes = state.heroes.with(this.index, { ...this.record, ...change });
  }

  goNorth(): Result {
    return this.game.takeTurn({ verb: "go", direction: "north" });
  }

  goSouth(): Result {
    return this.game.takeTurn({ verb: "go", direction: "south" });
  }

  goEast(): Result {
    return this.game.takeTurn({ verb: "go", direction: "east" });
  }

  goWest(): Result {
    return this.game.takeTurn({ verb: "go", direction: "west" });
  }

  get inventory(): Item[] {
    return this.game.itemsOf(this.record.pack);
  }

  get gear(): Item[] {
    return this.game.itemsOf(this.record.gear);
  }

  get weapons(): Weapon[] {
    return this.gear.filter((item) => item instanceof Weapon);
  }

  get armor(): Armor | undefined {
    return this.gear.find((item) => item instanceof Armor);
  }

  get freeHands(): number {
    return this.weapons.reduce((free, weapon) => free - weapon.hands, 2);
  }

  get weaponDamage(): number {
    return this.weapons.reduce((sum, weapon) => sum + weapon.damage, 0);
  }

  get defence(): number {
    return this.record.defence + (this.armor?.armor ?? 0);
  }

  get load(): number {
    return weightOf(this.game, this.inventory);
  }

  /** In their own hands, and not inside something. */
  holds(item: Item): boolean {
    return this.record.pack.includes(item.id);
  }

  /** Whether a copy of the item is in the pack and not in use. */
  hasSpare(item: Item): boolean {
    const copies = (ids: readonly number[]): number => ids.filter((id) => id === item.id).length;
    return copies(this.record.pack) > copies(this.record.gear);
  }

  canCarry(item: Item): boolean {
    const { carry } = this.game.world;
    return carry === null || isWithin(this.load + weightOf(this.game, [item]), carry);
  }

  /** For an item that is about to leave the pack. */
  stopUsing(item: Item): void {
    const { gear } = this.record;
    if (gear.length > 0 && !this.hasSpare(item)) this.update({ gear: withoutItem(gear, item.id) });
  }

  get dodgeChance(): number {
    return formulasOf(this.game.world).heroDodge(this.record.agility);
  }

  dodges(): boolean {
    return this.game.dice.chance(this.dodgeChance, "hero");
  }

  get defending(): boolean {
    return this.game.state.battle?.defending?.includes(this.index) ?? false;
  }

  modifiers(): Modifier[] {
    return this.defending ? ["defended"] : [];
  }

  /** It lasts no longer than the battle. */
  get poison(): Poison | null {
    return this.game.state.battle?.poisoned?.[this.index] ?? null;
  }

  setPoison(poison: Poison | null): void {
    const { state, heroes } = this.game;
    const poisoned = heroes.map((hero) => (hero.index === this.index ? poison : hero.poison));
    if (state.battle)
      state.battle = { ...state.battle, poisoned: poisoned.some(Boolean) ? poisoned : undefined };
  }

  /** An attack's mean force, before defence. */
  get might(): number {
    return mean(formulasOf(this.game.world).attackForce(this));
  }

  spellForce(spell: Spell): number {
    return formulasOf(this.game.world).spellForce(this, spell);
  }

  attack(target: Entity): Blow {
    const { world, dice } = this.game;
    const force = dice.roll(formulasOf(world).attackForce(this), "hero");
    return this.strike(target, force, target.modifiers("weapons"));
  }

  cast(spell: Spell, target: Enemy): Blow {
    this.update({ mp: this.record.mp - spell.mana });
    const blow = this.strike(target, this.spellForce(spell), target.modifiers(spell.element));
    if (!blow.dodged) target.weakenBy(spell);
    return blow;
  }

  /** Health stops at full, and healing ends poison. Mana may go past full, until it is spent. */
  drink(potion: Potion, from: Hero = this): void {
    moveItem(this.game, potion, from, null);
    if (this.poison && potion.attributes.includes("health")) this.setPoison(null);
    for (const attribute of potion.attributes) {
      const field = attribute === "mana" ? "mp" : attribute;
      if (field === "health") this.heal(potion.amount);
      else this.update({ [field]: this.record[field] + potion.amount });
    }
  }

  /** The breather between two rounds of a party battle. */
  regain(): void {
    const { regain } = this.game.world.figures;
    const { hp, mp, maxMp } = this.record;
    this.heal(Math.round(hp * regain));
    this.update({ mp: Math.max(mp, Math.min(maxMp, mp + Math.round(mp * regain))) });
  }

  recover(): void {
    const { maxHp, mp, maxMp } = this.record;
    this.update({ hp: maxHp, mp: Math.max(mp, maxMp) });
  }

  get nextLevelCost(): number {
    return Math.max(1, Math.round(this.record.level * this.game.world.figures.levelCost));
  }

  levelUp(): void {
    const { figures } = this.game.world;
    const { level, experience, maxHp, maxMp } = this.record;
    this.update({
      level: level + 1,
      experience: experience - this.nextLevelCost,
      maxHp: maxHp + Math.round(figures.heroHp),
      maxMp: Math.round(maxMp * (1 + figures.mpGrowth)),
    });
    for (const skill of SKILLS) {
      const growth = this.favoured.includes(skill) ? figures.favouredGrowth : figures.skillGrowth;
      this.update({ [skill]: Math.round(this.record[skill] * (1 + growth)) });
    }
    this.recover();
  }
}

export class Warrior extends Hero {
  override get favoured(): readonly Skill[] {
    return ["strength", "agility"];
  }
}

export class Paladin extends Hero {
  override get favoured(): readonly Skill[] {
    return ["strength", "dexterity"];
  }
}

export class Sorcerer extends Hero {
  override get favoured(): readonly Skill[] {
    return ["dexterity", "agility"];
  }
}
