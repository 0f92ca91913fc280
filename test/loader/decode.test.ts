import { expect, it } from "vitest";
import { decode, textFile } from "../../src/loader/decode.js";

const TEXT = "Zoë’s mill\nEND";
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const utf32 = (text: string): Uint8Array =>
  new Uint8Array(Uint32Array.from(text, (char) => char.charCodeAt(0)).buffer);

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["unmarked UTF-16", utf16(TEXT)],
  ["unmarked big-endian UTF-16", utf16(TEXT).swap16()],
  ["UTF-32", utf32(`\ufeff${TEXT}`)],
  ["Windows-1252", Buffer.from("Zo\xeb\x92s mill\nEND", "latin1")],
  ["UTF-8 mixed with Windows-1252", Buffer.from("Zo\xc3\xab\x92s mill\nEND", "latin1")],
])("decodes %s", (_, bytes) => {
  expect(decode("a.txt", bytes).lines).toEqual(["Zoë’s mill", "END"]);
});

it("splits at any line end", () => {
  expect(textFile("a.txt", "a\r\nb\rc\n\nd\r\r\ne\n").lines).toEqual(["a", "b", "c", "", "d", "e"]);
});

it("takes out escape codes", () => {
  expect(textFile("a.txt", "\x1b[31mred\x07\x1a").lines).toEqual(["red"]);
});
