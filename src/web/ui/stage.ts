import type { Game } from "../../engine/game.js";
import type { Prompt } from "../../play/prompt.js";
import { choicesOf } from "../../play/report.js";
import { intentText, marks } from "../../view/battle/intents.js";
import type { Block } from "../../view/blocks.js";
import { marketTable, purses } from "../../view/market.js";
import { rosterBlocks } from "../../view/party.js";
import { battleBlock } from "../../view/status.js";
import { element, labelled, withAttributes } from "./dom.js";
import { FighterList } from "./fighters.js";
import { drawTable, type LineFor, type TableBlock } from "./table.js";

export type Scene = "explore" | "battle" | "market" | "roster" | "title" | "choice" | "conversation";

function sceneOf({ state, playing, riddle }: Game): Scene {
  if (state.partySetup) return state.partySetup.asks === "hero" ? "roster" : "title";
  if (!playing) return "explore";
  if (riddle?.ask?.choices.length) return "conversation";
  if (state.battle) return "battle";
  if (state.shopping) return "market";
  return state.dialogue.query?.options.length ? "choice" : "explore";
}

/** Under the story: the two sides of a battle, a market's stock, or the heroes to pick from. */
export class Stage {
  readonly element = element("section", "stage");
  scene: Scene = "title";
  private table: TableBlock | null = null;
  private intents: readonly string[] = [];
  private readonly heroes = new FighterList("heroes", "Heroes");
  private readonly enemies = new FighterList("enemies", "Enemies");
  /** The same element from turn to turn, so that it keeps its place in a long list. */
  private readonly scroller = withAttributes(element("div", "scroller"), { tabindex: 0, role: "group" });
  private readonly caption = element("p", "caption");

  show(game: Game, { menu }: Prompt): void {
    const entering = this.scene !== sceneOf(game);
    this.scene = sceneOf(game);
    this.table = null;
    this.intents = [];
    this.element.hidden = !["battle", "market", "roster"].includes(this.scene);
    if (this.scene === "battle") this.showBattle(game, entering);
    else if (this.scene === "market") {
      this.showTable("Market", [purses(game), ...marketTable(game)], purchases(choicesOf(game)), entering);
    } else if (this.scene === "roster" && game.world.party) {
      const pick: LineFor = (name, heading) =>
        heading === undefined ? menu.find(({ line, idle }) => line === name && !idle)?.line : undefined;
      this.showTable("Heroes to pick from", rosterBlocks(game.world.party).slice(1, -1), pick, entering);
    }
  }

  isShowing(block: Block): boolean {
    if (block.kind === "table") return block.head.join() === this.table?.head.join();
    if (block.kind !== "text") return block.kind === "battle";
    if (this.table) return block.text === this.caption.textContent;
    return block.tone === "things" && this.intents.some((intent) => block.text.endsWith(intent));
  }

  private showBattle(game: Game, entering: boolean): void {
    const block = battleBlock(game);
    if (block.kind !== "battle") return;
    const choices = choicesOf(game);
    this.heroes.show(block.heroes);
    const foretold = game.enemies.some(({ standing, ability }) => standing && ability);
    const targets = game.enemies.map((enemy, at) => ({
      line: enemy.standing
        ? choices.find((line) => [`attack ${at + 1}`, "attack"].includes(line))
        : undefined,
      intent: enemy.standing && foretold ? `${marks(game, enemy)} ${intentText(game, enemy)}.`.trim() : null,
    }));
    this.enemies.show(block.enemies, targets);
    this.intents = targets.flatMap(({ intent }) => intent ?? []);
    if (entering) labelled(this.element, "Battle").replaceChildren(this.heroes.element, this.enemies.element);
  }

  private showTable(label: string, blocks: readonly Block[], lineFor: LineFor, entering: boolean): void {
    this.table = blocks.find((block) => block.kind === "table") ?? null;
    const [first] = blocks;
    this.caption.textContent = first?.kind === "text" ? first.text : "";
    labelled(this.scroller, label).replaceChildren(this.table ? drawTable(this.table, lineFor) : "");
    if (entering) labelled(this.element, label).replaceChildren(this.caption, this.scroller);
  }
}

/** A row buys its ware, and a cell under a hero's name buys it for that hero. */
function purchases(choices: readonly string[]): LineFor {
  return (name, heading) => {
    const buy = `buy ${name.replace(/ x\d+$/, "")}`;
    const buyers = choices.filter((line) => line.startsWith(`${buy} for `));
    if (heading === undefined) return buyers.length > 0 || choices.includes(buy) ? buy : undefined;
    return buyers.find((line) => `${line.slice(buy.length)} `.includes(` ${heading} `));
  };
}
