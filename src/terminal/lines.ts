import { LONGEST_LINE } from "../play/session.js";

/** The encoding that a byte-order mark names. Windows PowerShell redirects in UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * The input's lines, in batches as they come, whatever ends them. Of a line that is too long
 * only enough is kept for the game to see that it is.
 */
export function* linesOf(chunks: Iterable<Uint8Array>): Generator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let afterReturn = false;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    let text: string = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    const endsInReturn = text.endsWith("\r");
    if (afterReturn && text.startsWith("\n")) text = text.slice(1);
    afterReturn = endsInReturn;
    const lines = (unfinished + text).split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    unfinished = (lines.pop() as string).slice(0, LONGEST_LINE + 1);
    yield lines;
  }
  unfinished += decoder?.decode() ?? "";
  if (unfinished !== "") yield [unfinished];
}
