import { decodeAs, type Encoding, encodingOf, utf8 } from "../loader/decode.js";
import { LONGEST_LINE } from "../play/session.js";

const isLineEnd = (byte: number): boolean => byte === 0x0a || byte === 0x0d;
/** More than this can't be a line of an allowed length. */
const LONGEST_LINE_BYTES = 4 * (LONGEST_LINE + 1);

/** Decodes a stream in any encoding that a world's files may have, without waiting for its end. */
export function* decodeStream(chunks: Iterable<Uint8Array>): Generator<string> {
  let encoding: Encoding | undefined;
  let waiting: Uint8Array = new Uint8Array();
  for (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (waiting.length >= 4 || waiting.some(isLineEnd)) encoding ??= encodingOf(waiting);
    if (!encoding) continue;
    const ready = decodableLength(encoding, waiting);
    yield decodePiece(encoding, waiting.subarray(0, ready));
    waiting = waiting.subarray(ready, ready + LONGEST_LINE_BYTES);
  }
  yield decodePiece(encoding ?? encodingOf(waiting), waiting);
}

/** How many of the bytes mean the same whatever follows them. */
function decodableLength(encoding: Encoding, bytes: Uint8Array): number {
  if (encoding === "8-bit") return bytes.findLastIndex(isLineEnd) + 1;
  if (encoding.startsWith("utf-32")) return bytes.length & ~3;
  const even = bytes.length & ~1;
  const lastHighByte = bytes[encoding === "utf-16le" ? even - 1 : even - 2] ?? 0;
  const endsInHalfAPair = (lastHighByte & 0xfc) === 0xd8;
  return endsInHalfAPair ? even - 2 : even;
}

/** Each line is judged alone to be UTF-8 or not, so that the result does not depend on how the input arrives. */
function decodePiece(encoding: Encoding, bytes: Uint8Array): string {
  if (encoding !== "8-bit") return decodeAs(encoding, bytes);
  const whole = utf8(bytes);
  if (whole !== null) return whole;
  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(/(?<=[\r\n])/);
  return lines.map((line) => decodeAs(encoding, Buffer.from(line, "latin1"))).join("");
}
