import { countOf, endsSentence, type Line, looksLikeName, most } from "../lines.js";
import type { FileLog } from "../problem-log.js";
import { type Draft, skipExtra, takeName } from "./fields.js";
import { isData, isList, labelOn } from "./labels.js";

/** Takes off the end of each record what is no part of its description. */
export function trimTails(drafts: readonly Draft[], log: FileLog): void {
  for (const { text } of drafts) {
    const section = text.findIndex((line, at) => at > 1 && opensSection(line, text[at - 1] as Line));
    if (section >= 0) for (const line of text.splice(section)) skipExtra(line, log);
  }
  // In only a few records, numbers at the end would be a code or a date to be read.
  if (drafts.length > 1 && most(drafts, endsInData)) {
    for (const draft of drafts) while (endsInData(draft)) skipExtra(draft.text.pop() as Line, log);
  }
  const places = drafts.filter(({ entry }) => entry.id >= 0);
  if (places.length > 2 && countOf(places, endsInName) >= places.length * 0.8) {
    for (const draft of places.filter(endsInName)) takeName(draft, draft.text.pop() as Line, log);
  }
}

/** A label in capitals, such as ITEMS or PUZZLE, after a finished sentence. */
function opensSection({ text }: Line, previous: Line): boolean {
  return (
    /^[A-Z _]{4,}(?:$|[:=])/.test(text) && endsSentence(previous.text) && labelOn(text)?.field === "other"
  );
}

function endsInData({ text }: Draft): boolean {
  const last = text.at(-1)?.text ?? "";
  const isSeries = text.length > 2 && isList(last) && endsSentence(text.at(-2)?.text ?? "");
  return text.length > 1 && (isData(last) || isSeries);
}

function endsInName({ name, text }: Draft): boolean {
  const last = text.at(-1)?.text ?? "";
  const isTitle =
    looksLikeName(last) && /^[A-Z]\S*(?: (?:[A-Z\d]\S*|of|the|and))*$/.test(last) && !last.includes(":");
  return name === null && text.length > 2 && isTitle && endsSentence(text.at(-2)?.text ?? "");
}
