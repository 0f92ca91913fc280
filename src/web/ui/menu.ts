import type { Game } from "../../engine/game.js";
import type { Prompt } from "../../play/prompt.js";
import { choicesOf } from "../../play/report.js";
import { element, labelled, playsLine, updateChildren, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

type Entry = Prompt["menu"][number];

/** Clockwise, an eighth of a turn apart. */
const COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

function groupOf({ group }: Entry, game: Game): "ways" | "actions" | "routine" {
  if (group === "way") return "ways";
  return group === "routine" && game.playing && game.mode === "explore" ? "routine" : "actions";
}

/** At a name or a riddle no number is a choice, but a tap can still take the default or back out. */
function unnumbered(game: Game): Entry[] {
  const { partySetup } = game.state;
  return choicesOf(game).map((line) => ({
    label: partySetup ? `Play as ${line}` : line,
    line,
    group: "action",
  }));
}

function drawEntry({ label, line, group, idle }: Entry, number: number | null): HTMLElement {
  const point = group === "way" ? COMPASS.indexOf(label) : -1;
  const arrow = point >= 0 && withAttributes(icon("arrow"), { "--turn": point / 8 });
  const classes = ["entry", arrow && "compass", group === "answer" && "answer", idle && "idle"];
  const made = element("button", classes.filter(Boolean).join(" "), arrow, element("span", "", label));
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
    const drawn = (menu.length > 0 ? menu : unnumbered(game)).map((entry, at) => ({
      group: groupOf(entry, game),
      button: drawEntry(entry, menu.length > 0 ? at + 1 : null),
    }));
    for (const [name, group] of Object.entries(this.groups)) {
      const buttons = drawn.filter((each) => each.group === name).map(({ button }) => button);
      // Quitting is the one that nobody should tap by mistake.
      buttons.sort((a, b) => Number(a.dataset.line === "quit") - Number(b.dataset.line === "quit"));
      updateChildren(group, buttons);
      group.hidden = buttons.length === 0;
    }
    requestAnimationFrame(() => this.groups.actions.scrollTo(0, 0));
    if (!focused) return;
    const buttons = [...this.element.querySelectorAll("button")];
    const next = buttons.find(({ dataset }) => dataset.line === focused.dataset.line);
    const target = next ?? buttons[0];
    if (target) target.focus({ preventScroll: true });
    else fallback();
  }
}
