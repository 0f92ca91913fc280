import * as v from "valibot";

const query = v.object({
  prompt: v.string(),
  options: v.array(v.object({ label: v.string(), line: v.string() })),
  stem: v.string(),
});

export const dialogue = v.object({
  query: v.nullable(query),
  it: v.nullable(v.string()),
  them: v.optional(v.array(v.string())),
  him: v.optional(v.string()),
  her: v.optional(v.string()),
  again: v.nullable(v.string()),
  nudged: v.boolean(),
  hinted: v.optional(v.object({ task: v.number(), count: v.number() })),
});
