import { completionsOf, sharedStart } from "../../play/completion.js";
import type { Prompt } from "../../play/prompt.js";
import { button, element, labelled, playsLine, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

const MOST_SUGGESTIONS = 8;

/** The line being typed, with its history and completions. It is no form, since a host's frame may forbid those. */
export class CommandBox {
  private readonly input = withAttributes(labelled(element("input"), "Command"), {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  private readonly suggestions = labelled(element("div", "suggestions"), "Completions", "group");
  private readonly send = labelled(
    button("send", () => this.submit(), icon("enter")),
    "Enter",
  );
  readonly element = element(
    "div",
    "command",
    this.suggestions,
    element("div", "line", this.input, this.send),
  );

  private prompt: Prompt | null = null;
  private readonly history: string[] = [];
  /** How many lines back the box is showing, and what was being typed before that. */
  private recalled = 0;
  private unsent = "";
  /** What Tab has yet to offer. When they run out it moves the focus, as it does anywhere else. */
  private tabStops: string[] | null = null;

  constructor(private readonly play: (line: string) => void) {
    this.input.addEventListener("input", () => this.edited());
    this.input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.press(event)) event.preventDefault();
    });
    this.send.addEventListener("mousedown", (event) => event.preventDefault());
    this.suggestions.addEventListener("click", ({ target }) => {
      const { line } = (target as HTMLElement).dataset;
      if (line !== undefined) this.sent(line);
    });
  }

  show(prompt: Prompt, asking: boolean): void {
    this.prompt = prompt;
    this.input.placeholder = asking ? "Type your answer" : "Type a command";
    this.input.removeAttribute("aria-describedby");
    this.edited();
  }

  /** Until the next turn. */
  describeBy(ids: string): void {
    this.input.setAttribute("aria-describedby", ids);
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  /** Whether the key was used. */
  private press({ key, shiftKey }: KeyboardEvent): boolean {
    if (key === "Tab") return !shiftKey && this.complete();
    if (key === "Enter") this.submit();
    else if (key === "ArrowUp") this.recall(1);
    else if (key === "ArrowDown") this.recall(-1);
    else if (key === "Escape") this.fill("");
    else return false;
    return true;
  }

  private submit(): void {
    const line = this.input.value;
    this.sent(line);
    this.play(line);
  }

  private sent(line: string): void {
    if (line.trim() !== "" && line !== this.history.at(-1)) this.history.push(line);
    this.recalled = 0;
    this.fill("");
  }

  private recall(step: number): void {
    if (this.recalled === 0) this.unsent = this.input.value;
    this.recalled = Math.max(0, Math.min(this.history.length, this.recalled + step));
    this.fill(this.history[this.history.length - this.recalled] ?? this.unsent);
  }

  /** As far as all the completions agree, and after that each in turn. */
  private complete(): boolean {
    const typed = this.input.value;
    if (!this.tabStops) {
      const lines = this.completions();
      const shared = sharedStart(lines);
      this.tabStops = [...new Set([shared, ...lines])].filter((line) => line.length > typed.length);
    }
    const next = this.tabStops.shift();
    if (next !== undefined) this.input.value = next;
    return next !== undefined;
  }

  private completions(): string[] {
    const typed = this.input.value;
    return this.prompt && typed.trim() !== "" ? completionsOf(typed, this.prompt) : [];
  }

  private fill(line: string): void {
    this.input.value = line;
    this.edited();
  }

  private edited(): void {
    this.tabStops = null;
    const lines = this.completions().slice(0, MOST_SUGGESTIONS);
    const buttons = lines.map((line) => playsLine(element("button", "entry", line), line));
    this.suggestions.replaceChildren(...buttons);
    this.suggestions.hidden = lines.length === 0;
  }
}
