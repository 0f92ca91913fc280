import { expect, test } from "vitest";
import { decodeStream } from "../../src/files/decode-stream.js";
import { decode } from "../../src/loader/decode.js";
import { linesOf } from "../../src/terminal/lines.js";

const utf16 = (text) => Buffer.from(text, "utf16le");
const utf32 = (text) => Buffer.from(Uint32Array.from([...text], (each) => each.codePointAt(0)).buffer);
const TEXT = "take Zoë’s 🗝\r\n\r\nnorth";
const LINES = ["take Zoë’s 🗝", "", "north"];

function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test.each([
  ["UTF-8", Buffer.from(TEXT), LINES],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), LINES],
  ["UTF-16", utf16(`\ufeff${TEXT}`), LINES],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16(), LINES],
  ["unmarked UTF-16", utf16(TEXT), LINES],
  ["UTF-32", utf32(`\ufeff${TEXT}`), LINES],
  [
    "Windows-1252",
    Buffer.from("look\r\ntake Zo\xeb\x92s\r\ncaf\xe9", "latin1"),
    ["look", "take Zoë’s", "café"],
  ],
])("a script in %s is piped as `test` reads it, however it arrives", (_, bytes, lines) => {
  expect(decode("script.txt", bytes).lines).toEqual(lines);
  for (const size of [1, 2, 3, 5, 4096])
    expect([...linesOf(decodeStream(inChunks(bytes, size)))].flat()).toEqual(lines);
});

test.each(["n\n", "\n", "caf\xe9\n"])("%j is given without waiting for more", (line) => {
  function* input() {
    yield Buffer.from(line, "latin1");
    throw new Error("It waited.");
  }
  expect(linesOf(decodeStream(input())).next().value).toEqual([line.trim()]);
});

test("a line with no end is cut short, and the next is whole", () => {
  const bytes = Buffer.from(`${"語".repeat(100_000)}\n北\n`);
  const [long, next] = [...linesOf(decodeStream(inChunks(bytes, 4096)))].flat();
  expect([long.length > 4096, long.length < 30_000, next]).toEqual([true, true, "北"]);
});
