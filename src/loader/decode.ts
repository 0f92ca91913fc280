import { isUtf8 } from "node:buffer";
import { harmless } from "../engine/text.js";
import { MAX_WORLD_LINES } from "./limits.js";
import type { TextFile } from "./records.js";

/** "\r\r\n" is a Windows line end that was converted twice. */
const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Bytes 0x80 to 0x9f. Some releases of Node 20 decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark, and Windows-1252. */
export function decode(name: string, bytes: Uint8Array): TextFile {
  return textFile(name, textOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
}

/** Splits at any line end. It stops just past the line limit, where the readers refuse the file. */
export function textFile(name: string, text: string): TextFile {
  const lines = text.split(LINE_END, MAX_WORLD_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  return { name: harmless(name), lines: lines.map(harmless) };
}

function textOf(bytes: Buffer): string {
  const start = bytes.toString("hex", 0, 4);
  if (start === "fffe0000" || start === "0000feff") return utf32(bytes, start === "fffe0000");
  if (start.startsWith("fffe")) return bytes.toString("utf16le");
  if (start.startsWith("feff")) return utf16BigEndian(bytes);
  if (mostlyZero(bytes, 1)) return bytes.toString("utf16le");
  if (mostlyZero(bytes, 0)) return utf16BigEndian(bytes);
  const body = start.startsWith("efbbbf") ? bytes.subarray(3) : bytes;
  return isUtf8(body) ? body.toString("utf8") : windows1252(body);
}

/** Unmarked UTF-16 shows itself by the zero half of each Latin letter. */
function mostlyZero(bytes: Buffer, offset: 0 | 1): boolean {
  const pairs = Math.min(bytes.length >> 1, 256);
  let zeros = 0;
  for (let pair = 0; pair < pairs; pair++) if (bytes[pair * 2 + offset] === 0) zeros++;
  return zeros * 2 > pairs;
}

function utf16BigEndian(bytes: Buffer): string {
  return Buffer.from(bytes.subarray(0, bytes.length & ~1))
    .swap16()
    .toString("utf16le");
}

function utf32(bytes: Buffer, littleEndian: boolean): string {
  const out = Buffer.alloc(bytes.length);
  let size = 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const code = littleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
    size += out.write(code > 0x10ffff ? "\ufffd" : String.fromCodePoint(code), size, "utf16le");
  }
  return out.toString("utf16le", 0, size);
}

/** A file that went through two editors holds both encodings, so UTF-8 accents and quotes are kept. */
function windows1252(bytes: Buffer): string {
  const out = Buffer.alloc(bytes.length * 2);
  const tail = (at: number): number => (bytes[at] ?? 0) ^ 0x80;
  let size = 0;
  for (let at = 0; at < bytes.length; at++) {
    let code = bytes[at] ?? 0;
    if ((code === 0xc2 || code === 0xc3) && tail(at + 1) < 0x40) {
      code = ((code & 0x1f) << 6) | tail(++at);
    } else if (code === 0xe2 && tail(at + 1) < 0x40 && tail(at + 2) < 0x40) {
      code = 0x2000 | (tail(++at) << 6) | tail(++at);
    } else if (code >= 0x80 && code < 0xa0) {
      code = WINDOWS_1252.charCodeAt(code - 0x80);
    }
    out[size++] = code & 0xff;
    out[size++] = code >> 8;
  }
  return out.toString("utf16le", 0, size);
}
