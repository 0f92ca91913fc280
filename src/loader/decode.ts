import { harmless } from "../engine/text.js";
import { MAX_WORLD_LINES } from "./limits.js";
import type { TextFile } from "./records.js";

/** "\r\r\n" is a Windows line end that was converted twice. */
const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Bytes 0x80 to 0x9f. Some releases of Node 20 decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark, and Windows-1252. */
export function decode(name: string, bytes: Uint8Array): TextFile {
  return textFile(name, decodeAs(encodingOf(bytes), bytes));
}

/** Splits at any line end. It stops just past the line limit, where the readers refuse the file. */
export function textFile(name: string, text: string): TextFile {
  const lines = text.split(LINE_END, MAX_WORLD_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  return { name: harmless(name), lines: lines.map(harmless) };
}

/** "8-bit" is UTF-8 where that is valid, and otherwise Windows-1252. */
export type Encoding = "8-bit" | "utf-16le" | "utf-16be" | "utf-32le" | "utf-32be";

const BYTE_ORDER_MARKS: readonly [Encoding, readonly number[]][] = [
  ["utf-32le", [0xff, 0xfe, 0, 0]],
  ["utf-32be", [0, 0, 0xfe, 0xff]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

export function encodingOf(start: Uint8Array): Encoding {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => start[at] === byte));
  if (marked) return marked[0];
  if (mostlyZero(start, 1)) return "utf-16le";
  return mostlyZero(start, 0) ? "utf-16be" : "8-bit";
}

/** Unmarked UTF-16 shows itself by the zero half of each Latin letter. */
function mostlyZero(bytes: Uint8Array, offset: 0 | 1): boolean {
  const pairs = Math.min(bytes.length >> 1, 256);
  let zeros = 0;
  for (let pair = 0; pair < pairs; pair++) if (bytes[pair * 2 + offset] === 0) zeros++;
  return zeros * 2 > pairs;
}

/** A byte-order mark at the start is dropped. */
export function decodeAs(encoding: Encoding, bytes: Uint8Array): string {
  switch (encoding) {
    case "8-bit":
      return utf8(bytes) ?? windows1252(bytes);
    case "utf-16le":
    case "utf-16be":
      return new TextDecoder(encoding).decode(bytes.subarray(0, bytes.length & ~1));
    case "utf-32le":
    case "utf-32be":
      return utf32(bytes, encoding === "utf-32le");
  }
}

/** Null if the bytes are not valid UTF-8. */
export function utf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function utf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const codes = new Uint32Array(bytes.length >> 2).map((_, at) => {
    const code = view.getUint32(at * 4, littleEndian);
    return code > 0x10ffff ? 0xfffd : code;
  });
  return fromCodePoints(codes.subarray(codes[0] === 0xfeff ? 1 : 0));
}

/** A file that went through two editors holds both encodings, so UTF-8 accents and quotes are kept. */
function windows1252(bytes: Uint8Array): string {
  const codes = new Uint32Array(bytes.length);
  const tail = (at: number): number => (bytes[at] ?? 0) ^ 0x80;
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  let size = 0;
  for (let at = hasUtf8Mark ? 3 : 0; at < bytes.length; at++) {
    let code = bytes[at] ?? 0;
    if ((code === 0xc2 || code === 0xc3) && tail(at + 1) < 0x40) {
      code = ((code & 0x1f) << 6) | tail(++at);
    } else if (code === 0xe2 && tail(at + 1) < 0x40 && tail(at + 2) < 0x40) {
      code = 0x2000 | (tail(++at) << 6) | tail(++at);
    } else if (code >= 0x80 && code < 0xa0) {
      code = WINDOWS_1252.charCodeAt(code - 0x80);
    }
    codes[size++] = code;
  }
  return fromCodePoints(codes.subarray(0, size));
}

/** In batches, since a call takes only so many arguments. */
function fromCodePoints(codes: Uint32Array): string {
  let text = "";
  for (let at = 0; at < codes.length; at += 4096)
    text += String.fromCodePoint(...codes.subarray(at, at + 4096));
  return text;
}
