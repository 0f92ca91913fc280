import { describe, expect, test } from "vitest";
import { textFile } from "../../src/loader/decode.js";
import { parseSettings } from "../../src/loader/settings/read.js";
import { readYaml } from "../../src/loader/settings/yaml.js";

const read = (yaml) => parseSettings(textFile("world.yaml", yaml));
const warningsOf = (yaml) =>
  read(yaml).problems.flatMap(({ severity, line, message }) =>
    severity === "warning" ? `${line}: ${message}` : [],
  );

describe("words that YAML drops", () => {
  test.each([
    ["intro: Your berth is #4 on the left.", 1, '"#4 on the left." as a comment'],
    ["intro: Berth #4", 1, '"#4" as a comment'],
    ["intro: Go to berth # 4", 1, '"# 4" as a comment'],
    ["intro: Press the # key.", 1, '"# key." as a comment'],
    ["intro: #1 in the charts", 1, '"#1 in the charts" as a comment'],
    ["intro: We are\n  trending #lost", 2, '"#lost" as a comment'],
    ["intro: Your berth is\n  #4, on the left.", 1, '"#4, on the left." as a comment'],
    ["goal:\n  - Key #2", 2, '"#2" as a comment'],
    ["title: A\nintro: !Danger ahead", 2, '"!Danger" as a tag'],
    ["intro: !!Danger ahead", 1, '"!!Danger" as a tag'],
    ["intro: ! Look out", 1, '"!" as a tag'],
    ["intro: !Danger", 1, '"!Danger" as a tag'],
    ["intro: &c. and so on", 1, '"&c." as an anchor'],
  ])("%j gets a warning", (yaml, line, words) => {
    expect(warningsOf(yaml)).toEqual([expect.stringMatching(new RegExp(`^${line}: `))]);
    expect(warningsOf(yaml)[0]).toContain(words);
  });

  test.each([
    'intro: "Your berth is #4" #really',
    "intro: |\n  Your berth is #4\n  !Danger\n  &c.",
    "intro: Berth#4, salt & pepper, look out!",
    "title: The Old Mill # shown at the start",
    "intro: It is dark. # 2 lines at most",
    "moves: 10 #enough",
    "title: Mill\n#intro: none yet",
    "hero: #theirs\n  hp: 3",
    "title: &name Mill\nintro: *name",
    "title: !!str 1984",
  ])("%j gets none", (yaml) => {
    expect(read(yaml).problems).toEqual([]);
  });

  test("the warning stands beside the error that the loss causes", () => {
    const { problems } = read("rules:\n  - command: knock\n    say: #4 opens.");
    expect(problems.map(({ severity, line }) => `${severity} ${line}`)).toEqual(["error 3", "warning 3"]);
  });
});

describe("a word with a meaning in YAML", () => {
  test.each([
    ["TRUE", true],
    ["True", true],
    ["FALSE", false],
    ["False", false],
  ])("%s is a truth where one is wanted, and text elsewhere", (word, truth) => {
    const { settings, problems } = read(
      `rules: [{ command: a, once: ${word}, menu: ${word}, say: ${word} }]`,
    );
    expect(problems).toEqual([]);
    expect(settings.rules[0]).toMatchObject({ once: truth, menu: truth });
    expect(JSON.stringify(settings.rules[0].say)).toContain(word);
  });

  test.each(["1e2", "0x64", "0o144", "100.", "+100"])("%s is 100 moves, and itself as a title", (word) => {
    expect(read(`title: ${word}\nmoves: ${word}`).settings).toMatchObject({ title: word, moves: 100 });
  });

  test.each(["once: yes", "once: tRUE"])("%s is still refused", (entry) => {
    expect(read(`rules: [{ command: a, ${entry} }]`).problems[0].message).toContain("true or false");
  });
});

describe("an alias", () => {
  test("means the last anchor of its name before it", () => {
    const yaml = "a: &x one\nb: &list [*x]\nc: &x two\nd: *list\ne: *x\nf: &x three\ng: *list\nh: *x";
    expect(readYaml(yaml).value).toMatchObject({ d: ["one"], e: "two", g: ["one"], h: "three" });
  });

  test("may stand for a key, or refer to one", () => {
    expect(readYaml("&k lamp: 1\nname: *k\ninner: { *k : 2 }").value).toEqual({
      lamp: 1,
      name: "lamp",
      inner: { lamp: 2 },
    });
  });

  test.each([
    ["title: A\nintro: *sigh*", 2, "*sigh* refers to no anchor"],
    ["title: *later\nintro: &later A", 1, "*later refers to no anchor"],
    [`a: &a x\nb: [${"*a,".repeat(20_001)}]`, 2, "20,000 aliases"],
  ])("is refused with its line in mistake %#", (yaml, line, words) => {
    expect(read(yaml).problems).toMatchObject([
      { line, fatal: true, message: expect.stringContaining(words) },
    ]);
  });
});
