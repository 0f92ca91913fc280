import { LONGEST_LINE } from "../play/session.js";

/**
 * The input's lines, in batches as they come, whatever ends them. Of a line that is too long
 * only enough is kept for the game to see that it is.
 */
export function* linesOf(texts: Iterable<string>): Generator<string[]> {
  let unfinished = "";
  let afterReturn = false;
  for (let text of texts) {
    if (text === "") continue;
    const endsInReturn = text.endsWith("\r");
    if (afterReturn) text = text.replace(/^\r?\n/, "");
    afterReturn = endsInReturn;
    // "\r\r\n" is a Windows line end that was converted twice.
    const lines = (unfinished + text).split(text.includes("\r") ? /\r{0,2}\n|\r/ : "\n");
    unfinished = (lines.pop() as string).slice(0, LONGEST_LINE + 1);
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}
