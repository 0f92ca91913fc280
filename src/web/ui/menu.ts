import type { Game } from "../../engine/game.js";
import type { Prompt } from "../../play/prompt.js";
import { choicesOf } from "../../play/report.js";
import { element, labelled, playsLine, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

type Entry = Prompt["menu"][number];

/** Clockwise, an eighth of a turn apart. */
const COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
/** Commands about the game, which are drawn more quietly than actions in it. */
const ROUTINE = new Set(["look", "inventory", "info", "goals", "hint", "save", "help", "map", "quit"]);

function groupOf({ label, line }: Entry, game: Game): "ways" | "actions" | "routine" {
  if (!game.playing || game.mode !== "explore") return "actions";
  if (line === `go ${label}` && COMPASS.includes(label)) return "ways";
  return ROUTINE.has(line) ? "routine" : "actions";
}

function drawEntry({ label, line, idle }: Entry, number: number | null, way: boolean): HTMLElement {
  const arrow = way && withAttributes(icon("arrow"), { "--turn": COMPASS.indexOf(label) / 8 });
  const made = element("button", idle ? "entry idle" : "entry", arrow, element("span", "", label));
  // "2 heroes" needs its number only once.
  if (number !== null && !label.startsWith(`${number} `)) made.dataset.number = `${number}`;
  return playsLine(made, line);
}

/** The game's menu as buttons, in groups that each keep their place on the page. */
export class Menu {
  private readonly groups = {
    ways: labelled(element("div", "ways"), "Directions", "group"),
    actions: labelled(element("div", "actions"), "Actions", "group"),
    routine: labelled(element("div", "routine"), "Game", "group"),
  };
  readonly element = labelled(
    element(
      "nav",
      "menu",
      element("div", "moves", this.groups.actions, this.groups.ways),
      this.groups.routine,
    ),
    "Menu",
  );

  /** `fallback` takes the focus if the menu had it and is now empty. */
  show(game: Game, { menu }: Prompt, fallback: () => void): void {
    const focused = this.element.contains(document.activeElement)
      ? (document.activeElement as HTMLElement)
      : null;
    // At a name or a riddle no number is a choice, but a tap can still take the default or back out.
    const entries =
      menu.length > 0
        ? menu
        : choicesOf(game).map((line) => ({ label: game.state.partySetup ? `Play as ${line}` : line, line }));
    const drawn = entries.map((entry, at) => {
      const group = groupOf(entry, game);
      return { group, button: drawEntry(entry, menu.length > 0 ? at + 1 : null, group === "ways") };
    });
    for (const [name, group] of Object.entries(this.groups)) {
      const buttons = drawn.filter((each) => each.group === name).map(({ button }) => button);
      // Quitting is the one that nobody should tap by mistake.
      buttons.sort((a, b) => Number(a.dataset.line === "quit") - Number(b.dataset.line === "quit"));
      group.replaceChildren(...buttons);
      group.hidden = buttons.length === 0;
    }
    this.groups.actions.scrollTo(0, 0);
    if (!focused) return;
    const next = drawn.find(({ button }) => button.dataset.line === focused.dataset.line)?.button;
    const target = next ?? this.groups.actions.querySelector("button") ?? drawn[0]?.button;
    if (target) target.focus({ preventScroll: true });
    else fallback();
  }
}
