import { promptOf } from "../../play/prompt.js";
import type { Reply } from "../../play/session.js";
import { echoOf, PROMPT } from "../../play/transcript.js";
import { type Block, text } from "../../view/blocks.js";
import type { PageGame } from "../page-game.js";
import { CommandBox } from "./command-box.js";
import { button, element, labelled, playsLine, withAttributes } from "./dom.js";
import { type IconName, icon } from "./icons.js";
import { drawWholeMap, MapPanel } from "./map/map.js";
import { Menu } from "./menu.js";
import { describeGame, SavesDialog } from "./saves-dialog.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import { Story } from "./story.js";
import { drawBlocks } from "./story-blocks.js";
import { fitToVisibleArea } from "./viewport.js";

function tool(name: IconName, words: string): HTMLButtonElement {
  return element("button", `tool ${name}-tool`, icon(name), element("span", "", words));
}

/** Puts the parts of the page together, and takes each line from the player to the game and back. */
export class Page {
  private readonly story = new Story();
  private readonly stage = new Stage();
  private readonly map = new MapPanel();
  private readonly status = new Status();
  private readonly menu = new Menu();
  private readonly box = new CommandBox((line) => this.enter(line));
  private readonly offer = withAttributes(element("div", "offer"), { id: "offer" });
  private readonly root = element("div", "page");
  private readonly savesButton = tool("saves", "Saves");
  /** Lines that came while a hint was being found. Null when none is. */
  private waiting: string[] | null = null;

  constructor(private readonly game: PageGame) {}

  open(body: HTMLElement): void {
    const { session } = this.game;
    const saves = new SavesDialog(this.game, (blocks) => {
      this.story.beginTurn(null);
      this.show({ blocks });
    });
    this.savesButton.addEventListener("click", () => saves.open());
    const header = element(
      "header",
      "",
      element("div", "heading", element("h1", "", session.game.world.title), this.status.figures),
      playsLine(tool("undo", "Undo"), "undo"),
      playsLine(tool("map", "Map"), "map"),
      this.savesButton,
    );
    const side = labelled(
      element("section", "side", this.map.element, this.status.element),
      "Map and status",
    );
    const { root, offer, story, stage, menu, box } = this;
    root.append(
      header,
      element("main", "", offer, story.element, stage.element, side, menu.element, box.element),
    );
    body.append(root, saves.element);
    fitToVisibleArea(root);
    this.listen(root, saves.element);

    story.beginTurn(null).id = "opening";
    this.show(session.opening);
    this.offerToResume();
    // A screen reader announces only what is added to a log later.
    box.describeBy("offer opening");
    // On a phone, the focus would bring up the keyboard over the opening.
    if (matchMedia("(pointer: fine)").matches) box.focus();
  }

  private listen(page: HTMLElement, dialog: HTMLDialogElement): void {
    const lineAt = ({ target }: Event): string | undefined =>
      (target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
    page.addEventListener("click", (event) => {
      const line = lineAt(event);
      if (line !== undefined) this.enter(line);
    });
    // A tap leaves the focus in the command box, and with it a phone's keyboard.
    page.addEventListener("mousedown", (event) => lineAt(event) !== undefined && event.preventDefault());
    document.addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey, altKey } = event;
      if (dialog.open || ctrlKey || metaKey || altKey) return;
      if (/^\S$/u.test(key)) this.box.focus();
      if (key !== "PageUp" && key !== "PageDown") return;
      event.preventDefault();
      this.story.pageDown(key === "PageUp" ? -1 : 1);
    });
  }

  private offerToResume(): void {
    const [earlier] = this.game.saves.unfinished();
    if (!earlier) return;
    const words = element(
      "p",
      "",
      "You have an unfinished game. ",
      element("small", "", describeGame(earlier)),
    );
    const decline = labelled(
      button("tool", () => this.withdrawOffer(), icon("close")),
      "Start a new game",
    );
    this.offer.append(words, playsLine(element("button", "entry primary", "Resume"), "resume"), decline);
    this.offer.hidden = false;
  }

  private withdrawOffer(): void {
    if (this.offer.contains(document.activeElement) && matchMedia("(pointer: fine)").matches)
      this.box.focus();
    this.offer.hidden = true;
  }

  private enter(line: string): void {
    if (this.waiting) {
      this.waiting.push(line);
      return;
    }
    // A menu's number is shown as what it stood for.
    const meant = /^\d+$/.test(line.trim()) && promptOf(this.game.session).menu[Number(line) - 1]?.line;
    this.story.beginTurn(echoOf(meant || line).slice(PROMPT.length + 1, -1));
    try {
      const reply = this.game.play(line);
      if (reply instanceof Promise) void this.await(reply);
      else this.show(reply);
    } catch (error) {
      this.showFailure(error);
    }
  }

  private async await(coming: Promise<Reply>): Promise<void> {
    const waiting: string[] = [];
    this.waiting = waiting;
    this.savesButton.disabled = true;
    const done = this.story.showWaiting();
    this.story.showLatest();
    await coming.finally(done).then(
      (reply) => this.show(reply),
      (error) => this.showFailure(error),
    );
    this.waiting = null;
    this.savesButton.disabled = false;
    for (const line of waiting) this.enter(line);
  }

  private showFailure(error: unknown): void {
    const words = `That command stopped unexpectedly (${error}). The game is as it was.`;
    this.show({ blocks: [text("refusal", words)] });
  }

  private show({ blocks, events = [] }: Pick<Reply, "blocks"> & Partial<Reply>): void {
    const { game } = this.game.session;
    const prompt = promptOf(this.game.session);
    this.withdrawOffer();
    this.stage.show(game, prompt);
    this.root.dataset.scene = this.stage.scene;
    if (prompt.standing) this.map.show(game);
    this.status.show(game, prompt.standing);
    this.menu.show(game, prompt, () => this.box.focus());
    this.box.show(prompt, game.mode === "question");
    // What the player asks to see is put in the story, even if a panel has it.
    const askedFor = (topic: string): boolean =>
      events.some((event) => event.type === "show" && event.topic === topic);
    const isInPanel = (block: Block): boolean =>
      block.kind === "map"
        ? !askedFor("map")
        : block.kind === "status"
          ? !askedFor("info")
          : this.stage.isShowing(block);
    this.story.add(
      drawBlocks([...blocks, ...this.game.keep()], { isInPanel, drawMap: () => drawWholeMap(game) }),
    );
    // Scrolling needs a layout, which can wait for the frame that makes one anyway.
    requestAnimationFrame(() => this.story.showLatest());
  }
}
