import type { Game } from "../../engine/game.js";
import { contentsSeen } from "../../engine/handlers/looking.js";
import type { Item } from "../../engine/model/item.js";
import type { Standing } from "../../view/blocks.js";
import { itemList } from "../../view/things.js";
import { element, labelled, playsLine, spoken, updateChildren } from "./dom.js";
import { FighterList } from "./fighters.js";
import { icon } from "./icons.js";

/** With this few moves left, their count is drawn as a warning. */
const HURRY = 5;

/** "Moves 3 (87 left)" is a name, a value and perhaps a remark. */
function drawFigure(figure: string, movesLeft: number | null): HTMLElement {
  const [, name = figure, value = "", remark = ""] = /^(.*? )(-?\d\S*)(.*)$/.exec(figure) ?? [];
  const hurried = name === "Moves " && movesLeft !== null && movesLeft <= HURRY;
  return element("li", hurried ? "hurried" : "", name, element("b", "", value), remark);
}

/** Each different name once, with its count and state, and inside it what can be seen that it holds. */
function drawItems(game: Game, items: readonly Item[], inUse: readonly Item[]): HTMLElement {
  const entries = [...new Set(items.map(({ name }) => name))].map((name) => {
    const copies = items.filter((item) => item.name === name);
    const inside = contentsSeen(game, copies).find(({ holder }) => copies.includes(holder));
    const used = copies.some((item) => inUse.includes(item));
    const entry = element(
      "li",
      used ? "used" : "",
      itemList(game, copies),
      used && spoken(", in use"),
      inside && drawItems(game, inside.items, inUse),
    );
    return playsLine(entry, `examine ${name}`);
  });
  return element("ul", "", ...entries);
}

/** The score and moves, the heroes' HP, and what they carry. */
export class Status {
  readonly figures = labelled(element("ul", "figures"), "Progress");
  private readonly heroes = new FighterList("party", "Health");
  private readonly packs = element("div", "packs");
  readonly element = element("div", "status", this.heroes.element, this.packs);

  show(game: Game, standing: Standing | null): void {
    const { figures = [], movesLeft = null } = standing ?? {};
    this.figures.replaceChildren(...figures.map((figure) => drawFigure(figure, movesLeft)));
    this.heroes.show(standing && (standing.perilous || game.world.party) ? standing.heroes : []);
    const heroes = standing && game.world.items.length > 0 ? game.heroes : [];
    const packs = heroes
      .filter(({ inventory }) => heroes.length === 1 || inventory.length > 0)
      .map(({ name, inventory, gear }) =>
        element(
          "div",
          inventory.length > 0 ? "pack" : "pack empty",
          element("h2", "", icon("bag"), element("span", "", heroes.length > 1 ? name : "Carrying")),
          inventory.length > 0 ? drawItems(game, inventory, gear) : element("p", "", "Nothing"),
        ),
      );
    updateChildren(this.packs, packs);
  }
}
