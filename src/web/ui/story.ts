import { button, element, labelled, withAttributes } from "./dom.js";
import { icon } from "./icons.js";

/** Older turns leave the page, so that a long game stays quick. */
const MOST_TURNS = 400;
/** Less than this many pixels out of sight is only the margin. */
const UNREAD = 28;

/** The story so far: a log that is added to a turn at a time. */
export class Story {
  private readonly log = withAttributes(labelled(element("div", "story"), "Story", "log"), { tabindex: 0 });
  private readonly more = withAttributes(
    button("more", () => this.pageDown(), "More", icon("arrow")),
    // The keyboard scrolls the log itself, and a screen reader has no need to.
    { tabindex: -1, "aria-hidden": "true" },
  );
  readonly element = element("div", "reader", this.log, this.more);
  /** Where the page last scrolled to. Once the player has scrolled elsewhere, a resize leaves it alone. */
  private placed = 0;

  constructor() {
    this.more.addEventListener("mousedown", (event) => event.preventDefault());
    this.log.addEventListener("scroll", () => this.markUnread(), { passive: true });
    new ResizeObserver(() => {
      if (Math.abs(this.log.scrollTop - this.placed) < 2) this.showLatest();
      else this.markUnread();
    }).observe(this.log);
  }

  /** `command` is what the player asked for, if anything. */
  beginTurn(command: string | null): HTMLElement {
    const turn = this.log.appendChild(element("div", "turn", command && element("p", "echo", command)));
    if (this.log.childElementCount > MOST_TURNS) this.log.firstElementChild?.remove();
    return turn;
  }

  add(nodes: readonly Node[]): void {
    this.log.lastElementChild?.append(...nodes);
  }

  /** Until the returned function is called. */
  showWaiting(): () => void {
    const waiting = element("p", "notice waiting", "Thinking…");
    this.log.lastElementChild?.append(waiting);
    return () => waiting.remove();
  }

  /** Scrolls to the end, or to the start of the latest turn if that is too long to show whole. */
  showLatest(): void {
    const latest = this.log.lastElementChild as HTMLElement | null;
    this.log.scrollTop = latest?.previousElementSibling ? latest.offsetTop - 8 : 0;
    this.placed = this.log.scrollTop;
    this.markUnread();
  }

  pageDown(pages = 1): void {
    this.log.scrollBy({ top: pages * this.log.clientHeight * 0.8 });
  }

  private markUnread(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.log;
    this.more.hidden = scrollHeight - scrollTop - clientHeight < UNREAD;
  }
}
