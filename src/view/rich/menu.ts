import chalk from "chalk";
import { clipped, padded, widest } from "./layout.js";

/** Faintness is lost without colour. The brackets take the spaces on each side, so the columns stay put. */
function bracketed(number: string, label: string): string {
  return label.endsWith(")") ? ` ${number} ${label}` : `${number.replace(/\d/, "($&")} ${label})`;
}

/** A numbered menu in columns that read downwards. One too long for its room is shown a page at a time. */
export class MenuGrid {
  /** Entries to a column. */
  readonly rows: number;
  private readonly entries: readonly string[];
  /** Each page's first entry. */
  private readonly starts = [0];

  constructor(
    labels: readonly string[],
    private readonly width: number,
    mostRows: number,
    /** By entry: it is drawn faint, and in brackets. */
    private readonly idle: readonly (boolean | undefined)[] = [],
  ) {
    const digits = String(labels.length).length;
    // Entry 2, "2 heroes", needs its number only once.
    const bare = labels.map((label, at) => label.replace(new RegExp(`^${at + 1} (?=\\p{Ll})`, "u"), ""));
    this.entries = bare.map((label) => clipped(label, width - digits - 3));
    const fits = (rows: number): boolean => this.pageEnd(0, rows) >= labels.length;
    let rows = 1;
    while (rows < mostRows && !fits(rows)) rows++;
    // Paging takes a row to say what is out of sight.
    this.rows = fits(rows) ? rows : Math.max(1, rows - 1);
    for (let at = this.pageEnd(0, this.rows); at < labels.length; at = this.pageEnd(at, this.rows))
      this.starts.push(at);
  }

  draw(chosen: number | null): string[] {
    const { entries, rows } = this;
    if (entries.length === 0) return [];
    const start = this.starts.findLast((each) => each <= (chosen ?? 0)) ?? 0;
    const end = Math.min(entries.length, this.pageEnd(start, rows));
    const lines = Array<string>(rows).fill("");
    for (let top = start; top < end; top += rows) {
      const digits = this.digits(top, rows);
      for (const [row, label] of entries.slice(top, top + rows).entries()) {
        const number = `${top + row + 1}`.padStart(digits);
        const cell =
          top + row === chosen
            ? chalk.bold.cyan(`▸${chalk.inverse(`${number} ${label}`)}`)
            : this.idle[top + row]
              ? chalk.dim(bracketed(number, label))
              : ` ${chalk.cyan(number)} ${label}`;
        lines[row] += padded(cell, this.columnWidth(top, rows));
      }
    }
    if (this.starts.length > 1)
      lines.push(chalk.dim(clipped(` ${start + 1}-${end} of ${entries.length}, ↓ for more`, this.width)));
    return lines.map((line) => line.trimEnd());
  }

  private digits(top: number, rows: number): number {
    return String(Math.min(top + rows, this.entries.length)).length;
  }

  /** A pointer, the number, a space, the label and a space. */
  private columnWidth(top: number, rows: number): number {
    return this.digits(top, rows) + widest(this.entries.slice(top, top + rows)) + 3;
  }

  private pageEnd(start: number, rows: number): number {
    let end = start;
    for (let used = 0; end < this.entries.length; end += rows) {
      used += this.columnWidth(end, rows);
      if (used > this.width && end > start) break;
    }
    return end;
  }
}
