import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { reportOf } from "../play/report.js";
import type { Reply, Session } from "../play/session.js";
import { echoOf, INPUT_ENDED, PROMPT } from "../play/transcript.js";
import { plainText } from "../view/plain.js";
import { linesOf } from "./lines.js";

export interface PipeOptions {
  readonly json: boolean;
  /** Lays plain text out to a width. */
  readonly wrap?: ((text: string) => string) | undefined;
}

/** Output is gathered up to this many characters, since a write for each turn would cost more than the turn. */
const BATCH = 1 << 16;

/** Plays a line at a time until the game or the input ends, as a transcript or as JSON. */
export async function playPiped(
  session: Session,
  opening: Reply,
  input: Readable,
  output: Writable,
  { json, wrap }: PipeOptions,
): Promise<void> {
  const show = ({ blocks }: Reply): string => {
    const text = wrap ? wrap(plainText(blocks)) : plainText(blocks);
    return json ? `${JSON.stringify(reportOf(session.game, text))}\n` : text;
  };
  let pending = show(opening);
  const flush = async (): Promise<void> => {
    const text = pending;
    pending = "";
    if (text !== "" && !output.write(text)) await once(output, "drain");
  };

  await flush();
  if (!session.game.playing) return;
  for await (const lines of linesOf(input)) {
    for (const line of lines) {
      pending += json ? show(session.play(line)) : echoOf(line) + show(session.play(line));
      if (!session.game.playing) return flush();
      if (pending.length >= BATCH) await flush();
    }
    await flush();
  }
  if (!json) pending = `\n${PROMPT}\n${INPUT_ENDED}\n`;
  await flush();
}
