/** What the editor's parts ask of one another. */
import type { Kit } from "../client/kit";
import type { Kind } from "../table/kinds";
import type { OpeningSort } from "../table/openings";
import type { Address } from "../table/outlines";
import type { Feature, Piece } from "../table/state";

/** The outline in which a hole is being cut. */
export interface Hole {
  feature: Feature;
  address: Address;
}

/** The editor, as a tool sees it. */
export interface Editor {
  readonly kit: Kit;
  startDrawing(kind: Kind, hole?: Hole): void;
  /** Drop a half-drawn outline, or else go back to selecting. */
  clear(): void;
}

/** The selection, as the inspector sees it. */
export interface Selection {
  readonly editor: Editor;
  /** Which of a hill's contours is in hand, and which corner. */
  readonly contour: number;
  corner: { address: Address; index: number } | null;
  /** What a tap on the selected wall will cut in it. */
  cutting: OpeningSort | null;
  choose(piece: Piece, contour: number): void;
  erase(): void;
}
