/** The rectangles of known size that a photograph can be straightened from, other than the table. */
import { times, type XY } from "../geometry/plane";
import type { Kind } from "../table/kinds";
import { entryIn, type KitPiece } from "../table/kits";
import type { Outline } from "../table/outlines";
import { INCH, type LengthUnit } from "../table/state";

export interface Reference {
  name: string;
  /** What to tap the corners of, to go after "the". */
  noun: string;
  size: XY;
  /** Its height above the table top. */
  level: number;
}

export function knownRectangles(unit: LengthUnit, pieces: KitPiece[], kinds: Record<string, Kind>): Reference[] {
  const sheet = (name: string, inches: XY) => ({ name, noun: "sheet", size: times(inches, INCH[unit]), level: 0 });
  return [
    sheet("A4 sheet", times([297, 210], 1 / INCH.mm)),
    sheet("US Letter sheet", [11, 8.5]),
    ...pieces.flatMap((piece) => rectangleOf(piece, unit, kinds[piece.kind]) ?? []),
  ];
}

/** A box's base; or its top, if it is a building, which hides a corner of its own base. */
function rectangleOf(piece: KitPiece, unit: LengthUnit, kind: Kind | undefined): Reference | undefined {
  const entry = entryIn(piece, unit);
  const outline = entry.outline as Outline | undefined;
  if (!outline || !("size" in outline) || outline.shape === "oval" || kind?.look === "deck") return undefined;
  const box = { name: `${piece.name}, from the kit`, size: outline.size };
  if (kind?.look !== "house") return { ...box, noun: "base", level: 0 };
  return { ...box, noun: "roof", level: (entry.height as number | undefined) ?? kind.height };
}
