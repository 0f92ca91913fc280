import { reportOf } from "../play/report.js";
import type { Reply, Session } from "../play/session.js";
import { echoOf, INPUT_ENDED, PROMPT } from "../play/transcript.js";
import { plainText } from "../view/plain.js";
import { linesOf } from "./lines.js";
import { isFile, Output } from "./stdio.js";

export interface PipeOptions {
  /** Standard input, decoded as it comes. */
  readonly input: Iterable<string>;
  readonly json: boolean;
  /** Lays plain text out to a width. */
  readonly wrap?: ((text: string) => string) | undefined;
}

const LONG_GAME = 50_000;

/** Left alone, V8 keeps doubling the room for new objects, though a turn's garbage fits in what it has. */
function holdMemorySteady(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}

/** Plays standard input a line at a time until the game or the input ends, as a transcript or as JSON. */
export function playPiped(
  session: Session,
  opening: Reply,
  { input, json, wrap }: PipeOptions,
): "finished" | "cut off" {
  const output = new Output();
  // With no reader, a file is still played out, so that `| head` changes no result. A pipe might never end.
  const cutOff = (): boolean => output.closed && !isFile(0);
  const show = ({ blocks }: Reply, echo: string): void => {
    const text = wrap ? wrap(plainText(blocks)) : plainText(blocks);
    output.write(json ? `${JSON.stringify(reportOf(session.game, text))}\n` : echo + text);
  };
  const play = (line: string): void => {
    if (session.game.playing) show(session.play(line), echoOf(line));
  };

  let played = 0;
  show(opening, "");
  output.flush();
  if (cutOff()) return "cut off";
  for (const lines of session.game.playing ? linesOf(input) : []) {
    lines.forEach(play);
    // Before waiting for more, so that a program can answer turn by turn.
    output.flush();
    if (!session.game.playing) return "finished";
    if (cutOff()) return "cut off";
    if (played < LONG_GAME && played + lines.length >= LONG_GAME) holdMemorySteady();
    played += lines.length;
  }
  if (session.game.playing && !json) output.write(`\n${PROMPT}\n${INPUT_ENDED}\n`);
  output.flush();
  return "finished";
}
