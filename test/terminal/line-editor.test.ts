import { describe, expect, test } from "vitest";
import { promptOf } from "../../src/play/prompt.js";
import { LineEditor } from "../../src/terminal/line-editor.js";
import { quest } from "../helpers.js";

const prompt = promptOf(quest({ map: "1 2", items: "1 2 0 Brass Lamp\n1 2 0 Brass Key" }).session);

/** Keys are written <like-this>, and the cursor is "|". */
function edited(keys) {
  const editor = new LineEditor(prompt, ["first", "second"]);
  editor.stride = 3;
  for (const [text, key] of keys.matchAll(/<(.+?)>|[^<]+/g))
    editor.press(key ? { key } : { key: "text", text });
  return `${editor.before}|${editor.after}`;
}

describe("a line", () => {
  test.each([
    ["take lamp<home>x<end>y", "xtake lampy|"],
    ["take lamp<ctrl-left><ctrl-k>key", "take key|"],
    ["take lamp<ctrl-a><ctrl-right><ctrl-u>get", "get| lamp"],
    ["take brass lamp <ctrl-w>", "take brass |"],
    ["a👩‍🚀é<left><backspace>", "a|é"],
    ["ab<home><ctrl-d><right><right><delete>", "b|"],
    ["oops<escape>", "|"],
  ])("is edited: %s", (keys, line) => expect(edited(keys)).toBe(line));

  test.each([
    ["<up>", "second|"],
    ["<up><up><up>", "first|"],
    ["half<up><up><down><down>", "half|"],
    ["<up><down><down>", "go north|"],
  ])("recalls: %s", (keys, line) => expect(edited(keys)).toBe(line));

  test.each([
    ["<down><down>", "go south|"],
    ["<down><right>", "go west|"],
    ["<down><end><down>", "go north|"],
    ["half<down><up>", "half|"],
    ["half<down><down><escape>", "half|"],
    ["<down><down>look", "look|"],
  ])("browses the menu: %s", (keys, line) => expect(edited(keys)).toBe(line));

  test.each([
    ["inv<tab>", "inventory|"],
    ["nor<tab>", "north|"],
    ["TAKE b<tab>", "take Brass |"],
    ["take b<tab><tab>", "take Brass Lamp|"],
    ["take b<tab><tab><tab><tab>", "take Brass Lamp|"],
    ["take b<tab><shift-tab>", "take Brass Key|"],
    ["pick up the la<tab>", "pick up the Lamp|"],
    ["zzz<tab>", "zzz|"],
  ])("completes: %s", (keys, line) => expect(edited(keys)).toBe(line));
});
