import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type JsonSchema, type OverrideSchemaContext, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { condition, effects, wording } from "../src/loader/settings/conditions-and-effects.js";
import { question } from "../src/loader/settings/rule-schema.js";
import { MAY_BE_BARE, settingsSchema } from "../src/loader/settings/schema.js";

export const SCHEMA_FILE = fileURLToPath(new URL("../docs/world.schema.json", import.meta.url));

const unwrapped = (lazy: v.GenericSchema): v.GenericSchema =>
  (lazy as v.LazySchema<v.GenericSchema>).getter(undefined);

const [effectList] = (unwrapped(effects) as unknown as { options: [{ item: v.GenericSchema }] }).options;

/** The parts that are used all over. The converter numbers other shared parts, and those are written in place. */
const definitions = {
  condition: unwrapped(condition),
  effect: effectList.item,
  wording: unwrapped(wording),
  question: unwrapped(question),
};

/** The loader checks a number in code that the converter can't read, so the bounds come from its message. */
function numberWanted(message: unknown): JsonSchema | undefined {
  const wanted = /^a (whole )?number(?: (?:of|from) (\S+) (?:or more|to (\S+)))?$/.exec(String(message));
  if (!wanted) return undefined;
  const [, whole, least, most] = wanted;
  return {
    type: whole ? "integer" : "number",
    ...(least ? { minimum: Number(least) } : {}),
    ...(most ? { maximum: Number(most) } : {}),
  };
}

type Mapping = v.ObjectSchema<v.ObjectEntries, undefined>;

/** The converter stops reading a key at a transform, and its description comes after that. */
function described({ entries }: Mapping, { properties = {} }: JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => {
      const description = v.getDescription(("wrapped" in entry ? entry.wrapped : entry) as v.GenericSchema);
      return [key, { description, ...(properties[key] as JsonSchema) }];
    }),
  );
}

/** Says the same thing in the forms that editors give the best messages for. */
function plainer({ valibotSchema, jsonSchema }: OverrideSchemaContext): JsonSchema | undefined {
  const { propertyNames: _names, required, anyOf, ...rest } = jsonSchema;
  if (valibotSchema.type === "record") return rest;
  if (valibotSchema.type === "object_with_rest") {
    const properties = described(valibotSchema as Mapping, jsonSchema);
    return { ...rest, properties, ...(required?.length ? { required } : {}), additionalProperties: false };
  }
  if (valibotSchema.type !== "union") return undefined;
  const options = anyOf as [JsonSchema, ...JsonSchema[]];
  if (valibotSchema === unwrapped(effects)) return { anyOf: [options[0], options[0].items as JsonSchema] };
  const bare = options.every((option) => Object.keys(option).join() === "type");
  const types = bare ? ({ type: options.flatMap(({ type }) => type ?? []) } as JsonSchema) : undefined;
  return numberWanted((valibotSchema as { message?: unknown }).message) ?? types;
}

/** The text of docs/world.schema.json. */
export function schemaText(): string {
  const {
    $schema,
    $defs = {},
    ...top
  } = toJsonSchema(settingsSchema, {
    typeMode: "input",
    ignoreActions: ["check"],
    definitions,
    overrideSchema: plainer,
  });
  // A heading with every entry commented out is allowed.
  for (const section of Object.values(top.properties ?? {}) as JsonSchema[]) {
    if (section.type === "object" || section.type === "array") section.type = [section.type, "null"];
  }
  for (const key of MAY_BE_BARE) {
    const section = top.properties?.[key] as { additionalProperties: JsonSchema };
    section.additionalProperties.type = ["object", "null"];
  }
  const shared = $defs as Record<string, JsonSchema>;
  const schema = {
    $schema,
    title: "world.yaml",
    description: "The settings and puzzles of a world for adventure.",
    ...top,
    $defs: {
      condition: { ...shared.condition, minProperties: 1 },
      effect: { ...shared.effect, minProperties: 1, maxProperties: 1 },
      wording: shared.wording,
      question: shared.question,
    },
  };
  const inline = (_key: string, value: JsonSchema | null): unknown => {
    const number = /^#\/\$defs\/(\d+)$/.exec(value?.$ref ?? "")?.[1];
    return number ? { ...shared[number], ...value, $ref: undefined } : value;
  };
  return `${JSON.stringify(schema, inline, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(SCHEMA_FILE, schemaText());
