import { harmless } from "../../engine/text.js";

/** Only `tag` makes this, and it escapes every string, so a world's text can't become markup. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };
export type Attributes = Readonly<Record<string, string | number>>;
export type Content = Markup | string | null | readonly Content[];

const LONE_SURROGATE = /\p{Surrogate}/gu;

function escaped(text: string): string {
  return harmless(text)
    .replace(LONE_SURROGATE, "")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  return typeof content === "string" ? escaped(content) : (content ?? []).map(sourceOf).join("");
}

export function tag(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escaped(value)}"`,
  );
  const inside = sourceOf(content);
  return new Markup(`<${name}${written.join("")}${inside === "" ? "/>" : `>${inside}</${name}>`}\n`);
}
