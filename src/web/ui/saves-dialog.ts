import { counted } from "../../engine/text.js";
import { saveName } from "../../play/meta-commands.js";
import { PlayerError } from "../../play/services.js";
import type { Block } from "../../view/blocks.js";
import type { UnfinishedGame } from "../browser-save-store.js";
import { download } from "../download.js";
import type { PageGame } from "../page-game.js";
import { button, type Child, element, labelled, present, withAttributes } from "./dom.js";
import { type IconName, icon } from "./icons.js";

const LARGEST_SAVE = 64 * 1024 * 1024;

export function describeGame({ moves, time }: UnfinishedGame): string {
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return `${counted(moves, "move")}, ${when}`;
}

/** Saving, loading, and saves as files. */
export class SavesDialog {
  readonly element = labelled(element("dialog", "saves"), "Saves");
  private readonly lists = element("div");
  private readonly message = withAttributes(element("p", "message"), { role: "status" });
  private readonly seed = element("p", "small");
  private readonly name = withAttributes(labelled(element("input"), "Name of the save"), {
    type: "text",
    placeholder: saveName(""),
    autocapitalize: "off",
  });
  private readonly picker = withAttributes(element("input"), { type: "file", hidden: "" });

  constructor(
    private readonly game: PageGame,
    private readonly showLoaded: (blocks: readonly Block[]) => void,
  ) {
    const close = this.iconButton("close", "Close", () => this.element.close());
    const downloadNow = (): void => this.download(game.name, game.session.save());
    this.element.append(
      element(
        "div",
        "contents",
        element("div", "row", element("h2", "", "Saves"), close),
        element(
          "div",
          "row",
          this.name,
          this.action("primary", () => this.save(), "Save"),
        ),
        element(
          "div",
          "row files",
          this.action("", downloadNow, icon("download"), "Download"),
          this.action("", () => this.picker.click(), "Load a file"),
        ),
        this.message,
        this.lists,
        this.seed,
        this.picker,
      ),
    );
    this.name.addEventListener("keydown", ({ key }) => key === "Enter" && this.attempt(() => this.save()));
    this.picker.addEventListener("change", () => void this.loadFile());
    this.element.addEventListener("click", ({ target }) => target === this.element && this.element.close());
  }

  open(): void {
    this.message.textContent = "";
    this.seed.textContent = `This game's seed is ${this.game.session.setup.seed}.`;
    this.list();
    if (!this.element.open) this.element.showModal();
  }

  private list(): void {
    const { saves } = this.game;
    const named = saves.names().map((name) => {
      const load = (): void => this.load(saves.read(name), `The save "${name}"`, `Loaded "${name}".`);
      return [
        element("span", "", name),
        this.iconButton("remove", `Delete ${name}`, () => this.remove(name)),
        this.iconButton("download", `Download ${name}`, () => this.download(name, saves.read(name) ?? "")),
        labelled(this.action("", load, "Load"), `Load ${name}`),
      ];
    });
    const unfinished = saves.unfinished().map((each) => {
      const resume = (): void => this.load(each.save, "That game", "Your earlier game is back.", each.slot);
      const words = describeGame(each);
      return [element("span", "", words), labelled(this.action("", resume, "Resume"), `Resume ${words}`)];
    });
    const section = (heading: string, rows: Child[][]): Child[] =>
      rows.length === 0
        ? []
        : [element("h3", "", heading), element("ul", "", ...rows.map((row) => element("li", "row", ...row)))];
    this.lists.replaceChildren(
      ...present([...section("Your saves", named), ...section("Unfinished games", unfinished)]),
    );
  }

  private save(): void {
    const name = saveName(this.name.value);
    this.game.saves.write(name, this.game.session.save());
    this.list();
    this.message.textContent = `Saved as "${name}".`;
  }

  /** The first tap only asks. */
  private remove(name: string): void {
    const question = `Press Delete again to delete "${name}" for good.`;
    if (this.message.textContent !== question) {
      this.message.textContent = question;
      return;
    }
    this.game.saves.remove(name);
    this.list();
    this.message.textContent = `Deleted "${name}".`;
    this.element.querySelector("button")?.focus();
  }

  /** Under the name that the terminal would file it by. */
  private download(name: string, save: string): void {
    download(`save-${name}.json`, save);
  }

  private load(save: string | null, what: string, words: string, slot?: string): void {
    const blocks = this.game.load(save, what, words, slot);
    this.element.close();
    this.showLoaded(blocks);
  }

  private async loadFile(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    const save = file.size > LARGEST_SAVE ? null : await file.text().catch(() => null);
    this.picker.value = "";
    this.attempt(() => {
      if (save === null)
        throw new PlayerError(`${file.name} can't be read: it is not a file of up to 64 MB.`);
      this.load(save, file.name, `Loaded ${file.name}.`);
    });
  }

  private action(classes: string, act: () => void, ...children: Child[]): HTMLElement {
    return button(`entry ${classes}`, () => this.attempt(act), ...children);
  }

  private iconButton(name: IconName, label: string, act: () => void): HTMLElement {
    return withAttributes(
      button("tool", () => this.attempt(act), icon(name)),
      { "aria-label": label, title: label },
    );
  }

  private attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      this.open();
      this.message.textContent = error.message;
    }
  }
}
