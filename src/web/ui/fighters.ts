import type { Fighter } from "../../view/blocks.js";
import { element, labelled, playsLine, spoken, updateChildren, withAttributes } from "./dom.js";

function gauge(kind: "HP" | "MP", now: number, most: number): HTMLElement {
  const share = now / Math.max(1, most);
  const level = kind === "MP" ? "mana" : share > 0.5 ? "high" : share > 0.25 ? "middling" : "low";
  return element(
    "div",
    `gauge ${level}`,
    element("span", "kind", `${kind} `),
    withAttributes(element("span", "bar"), { "--share": share }),
    element("span", "amount", `${now}`, element("span", "most", `/${most}`)),
  );
}

/** What an enemy's card has that a hero's has not. */
export interface Target {
  /** What a tap on it plays. */
  readonly line: string | undefined;
  /** What it is about to do, if it shows that. */
  readonly intent: string | null;
}

/** Cards with HP bars. A card that has lost HP since the last turn flashes. */
export class FighterList {
  readonly element: HTMLElement;
  private shown: readonly Fighter[] = [];

  constructor(classes: string, label: string) {
    this.element = labelled(element("ul", `fighters ${classes}`), label);
  }

  /** Several targets are numbered. */
  show(fighters: readonly Fighter[], targets: readonly Target[] = []): void {
    const cards = fighters.map(({ name, hp, maxHp, mana, acting }, at) => {
      const [before, target] = [this.shown[at], targets[at]];
      const states = [
        acting && "acting",
        hp <= 0 && "fallen",
        before?.name === name && hp < before.hp && "hurt",
      ];
      const number = target && fighters.length > 1 && element("span", "number", `${at + 1} `);
      const card = element(
        "li",
        ["fighter", ...states].filter(Boolean).join(" "),
        element("div", "name", number, name, acting && spoken(", to act")),
        gauge("HP", hp, maxHp),
        mana && gauge("MP", mana.mp, mana.maxMp),
        target?.intent && element("p", "intent", target.intent),
      );
      return playsLine(card, target?.line);
    });
    this.shown = fighters;
    updateChildren(this.element, cards);
    this.element.hidden = cards.length === 0;
  }
}
