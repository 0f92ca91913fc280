import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCHEMA_FILE, schemaText } from "../../scripts/schema.js";
import { settingsSchema } from "../../src/loader/settings/schema.js";

const committed = readFileSync(SCHEMA_FILE, "utf8");
const schema = JSON.parse(committed);
const ref = (name) => ({ $ref: `#/$defs/${name}` });

const nodesOf = (node) =>
  node && typeof node === "object" ? [node, ...Object.values(node).flatMap(nodesOf)] : [];
const mappings = nodesOf(schema).filter(({ properties }) => properties);

test("the committed schema is the generated one (npm run schema)", () => {
  expect(committed).toBe(schemaText());
});

test("it has the loader's keys, and tells which are required", () => {
  expect(Object.keys(schema.properties)).toEqual(Object.keys(settingsSchema.entries));
  expect(schema.required).toBeUndefined();
  expect(schema.properties.locks.items.required).toEqual(["into"]);
  expect(schema.properties.exits.items.required).toEqual(["from", "name", "to"]);
});

test("no mapping takes a stray key", () => {
  expect(mappings.length).toBeGreaterThan(20);
  expect(mappings.filter(({ additionalProperties }) => additionalProperties !== false)).toEqual([]);
});

test("every key has words for an editor to show", () => {
  const bare = mappings.flatMap(({ properties }) =>
    Object.keys(properties).filter((key) => !properties[key].description),
  );
  expect(bare).toEqual([]);
});

test("conditions nest, and every reference leads somewhere", () => {
  const { not, all, any } = schema.$defs.condition.properties;
  for (const part of [not, all.items, any.items, schema.properties.locks.items.properties.until])
    expect(part).toMatchObject(ref("condition"));
  const used = new Set(nodesOf(schema).flatMap(({ $ref }) => $ref ?? []));
  expect(used).toEqual(new Set(Object.keys(schema.$defs).map((name) => ref(name).$ref)));
});

test("effects come one to an entry, alone or in a list", () => {
  expect(schema.$defs.effect).toMatchObject({ minProperties: 1, maxProperties: 1 });
  expect(schema.properties.rules.items.properties.then.anyOf).toEqual([
    { type: "array", items: ref("effect") },
    ref("effect"),
  ]);
});

test("numbers and choices keep their bounds", () => {
  const { moves, map, keys } = schema.properties;
  expect(moves).toMatchObject({ type: "integer", minimum: 1 });
  expect(map.properties.blocked).toMatchObject({ type: "number", minimum: 0, maximum: 0.5 });
  expect(keys.enum).toEqual(["compass", "wasd"]);
  // A number whose bounds could not be read would be left as a pattern.
  expect(nodesOf(schema).filter(({ pattern }) => pattern)).toEqual([]);
});
