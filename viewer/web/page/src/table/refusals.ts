/** The library words a refusal for someone with the file open. On the page there is no file, line or key to see. */

/** The kinds of error whose words begin with the table's file. */
const OF_THE_TABLE = ["TableError", "QuestionError", "RulesError", "LimitError"];
const FILE_AND_LINE = /^(?:.*?\.toml|[^\s:]+)(?:, line \d+)?: /;

/** What to do in the file, and the same on the page. */
const REMEDIES: [RegExp, string][] = [
  [/List its corners in order round the edge\./, "Move a corner so that no two sides cross."],
  [/List contours lowest first.*/, "Keep each contour inside the one below."],
  [/Keep x between (.*), and y between /, "Keep east between $1, and north between "],
  [/^(\w+) '([^']*)'(?=[,:])/, "$2"],
  [/^([^:]*), (?:at|outline|path)(?=[,:])/, "$1"],
  [/^([^:]*), z:/, "$1, feet at:"],
  [/^(?:aim|firer|observer|target|to|calibre): /, ""],
  [/`(\w+)`/g, "$1"],
];

export function plainRefusal(words: string, kind: string): string {
  if (!OF_THE_TABLE.includes(kind)) return words;
  const plain = REMEDIES.reduce((text, [from, to]) => text.replace(from, to), words.replace(FILE_AND_LINE, ""));
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}
