/** Something that may come about in some game. Once it is possible, it stays so. */
export interface Chance {
  possible: boolean;
  readonly consequences: (() => void)[];
}

export const CERTAIN: Chance = { possible: true, consequences: [] };

export function newChance(): Chance {
  return { possible: false, consequences: [] };
}

/** A chance for each key, made when it is first asked for. */
export function chancesBy<Key>(): (key: Key) => Chance {
  const chances = new Map<Key, Chance>();
  return (key) => {
    const chance = chances.get(key) ?? newChance();
    chances.set(key, chance);
    return chance;
  };
}

/** Spreads possibility from cause to consequence. Each link is followed once, and never by recursion. */
export class Chances {
  private readonly due: (() => void)[] = [];

  grant(chance: Chance): void {
    if (chance.possible) return;
    chance.possible = true;
    for (const consequence of chance.consequences.splice(0)) this.due.push(consequence);
  }

  after(chance: Chance, consequence: () => void): void {
    (chance.possible ? this.due : chance.consequences).push(consequence);
  }

  leadsTo(cause: Chance, effect: Chance): void {
    this.after(cause, () => this.grant(effect));
  }

  all(parts: readonly Chance[]): Chance {
    let lacking = parts.length;
    if (lacking < 2) return parts[0] ?? CERTAIN;
    const whole = newChance();
    for (const part of parts) this.after(part, () => --lacking === 0 && this.grant(whole));
    return whole;
  }

  any(parts: readonly Chance[]): Chance {
    const whole = newChance();
    for (const part of parts) this.leadsTo(part, whole);
    return whole;
  }

  settle(): void {
    for (let next = this.due.pop(); next; next = this.due.pop()) next();
  }
}
