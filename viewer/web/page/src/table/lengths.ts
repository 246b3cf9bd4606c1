/** Lengths as people type them. The forms are those of the table file (terrain_models/document/measures.py). */
import { INCH, type LengthUnit } from "./state";

const UNITS: [words: RegExp, inches: number][] = [
  [/^(in|ins|inch|inches|"|”|“|''|’’|′′)$/, 1],
  [/^(ft|foot|feet|'|’|′)$/, 12],
  [/^(mm|millimet(re|er)s?)$/, 1 / INCH.mm],
  [/^(cms?|centimet(re|er)s?)$/, 1 / INCH.cm],
  [/^(m|met(re|er)s?)$/, 100 / INCH.cm],
];
const AMOUNT = String.raw`(?:\d+[ -]+)?\d+/\d+|\d+\.?\d*|\.\d+`;
const UNIT = String.raw`[^\d\s.,/+-]+`;
const MEASURE = new RegExp(String.raw`^([+-]?) ?(${AMOUNT}) ?(?:(${UNIT})\.?(?:[ -]*(${AMOUNT}) ?(${UNIT})?\.?)?)?$`);

/**
 * A length such as `2.5`, `6ft`, `5' 6"`, `3½` or `120cm`, in `unit`, which is also the unit of a bare number.
 * It is undefined if the text is no length, or could mean two things. It is never NaN or infinite.
 */
export function typedLength(typed: string, unit: LengthUnit): number | undefined {
  const [, sign, first, word, second, secondWord = "in"] = MEASURE.exec(plainly(typed)) ?? [];
  if (!first) return undefined;
  const isFeetAndInches = inchesIn(word) === 12 && inchesIn(secondWord) === 1;
  if (second && !isFeetAndInches) return undefined;
  const amount = amountOf(first) + (second ? amountOf(second) / 12 : 0);
  const length = word ? amount * inchesIn(word) * INCH[unit] : amount;
  if (!Number.isFinite(length)) return undefined;
  // Converting leaves a tail of digits on what should be a round number.
  return Number((sign === "-" ? -length : length).toPrecision(12));
}

/** In lower case, with single spaces, and with a fraction such as ½ spelt out. */
function plainly(typed: string): string {
  return typed
    .replace(/(?=[¼-¾⅐-⅞])/g, " ")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(/ ?[/⁄] ?/g, "/")
    .replaceAll("−", "-")
    .toLowerCase()
    .trim();
}

/** NaN for a word that is no unit. */
function inchesIn(word = ""): number {
  return UNITS.find(([words]) => words.test(word))?.[1] ?? Number.NaN;
}

function amountOf(text: string): number {
  const parts = text.split(/[ -]+/).map((part) => part.split("/").map(Number));
  return parts.reduce((sum, [above = 0, below = 1]) => sum + above / below, 0);
}
