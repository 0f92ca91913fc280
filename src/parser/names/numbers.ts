const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** A whole number in digits, or up to ninety-nine in words. */
export function numberOf(text: string): number | null {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const [first = "", second, third] = text.split(/[ -]/);
  const tens = TENS.indexOf(first);
  const units = UNITS.indexOf(tens < 0 ? first : (second ?? "zero"));
  if (units < 0 || (tens < 0 ? second : third) !== undefined) return null;
  return tens < 0 ? units : units < 10 ? 20 + tens * 10 + units : null;
}

/** 1 for "first"; null for any other kind of word. */
export function ordinalOf(word: string): number | null {
  return ORDINALS.indexOf(word) + 1 || null;
}
