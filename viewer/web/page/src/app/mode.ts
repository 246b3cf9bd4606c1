/** What a mode, or one of the editor's tools, does with a finger and shows in return. */
import type { ComponentChildren } from "preact";
import type { XY, XYZ } from "../geometry/plane";
import type { Tracing } from "../stage/underlay";
import type { Ray } from "../table/ground";
import type { Mark } from "../table/rulings";
import type { Prism, Unit } from "../table/state";

export interface Touch {
  /** The point of the ground under the finger, which may be off the table. */
  at: XY;
  ray: Ray;
  unit: Unit | undefined;
  /** The finger is on the unit's figure or in its hex, and not on its label or merely near it. */
  isOnFigure?: boolean;
  /** It is the second half of a double tap. */
  isRepeat?: boolean;
  /** The finger is on a squad's name. `unit` is then one of its models. */
  squad?: string | undefined;
  /** The unit was picked by name, so it may not be on the screen. */
  listed?: boolean;
}

export interface Drag {
  move(touch: Touch): void;
  end?(): void;
  /** A second finger has come down: the user meant to pinch. */
  cancel?(): void;
}

/** A point to take hold of. */
export interface Handle {
  at: XYZ;
  look: "corner" | "chosen" | "add" | "turn" | "end";
  /** A point to which it is tied by a thread. */
  stem?: XYZ;
  /** How near a finger must come, in pixels, if nearer than usual. */
  reach?: number;
  /** The middle of what it reshapes. It takes only a finger that is much nearer to it than to that. */
  rival?: XYZ;
  drag?(touch: Touch): Drag;
  tap?(): void;
}

export interface Display {
  marks?: Mark[];
  handles?: Handle[];
  /** The names of units and squads to ring. */
  chosen?: string[];
  /** The next tap is for a place. Labels then fade, and let it through to what is under them. */
  wantsPlace?: boolean;
  /** The unit or squad whose storey can be chosen. */
  inHand?: string | undefined;
  lit?: Prism[];
  /** The unit through whose eyes we look, which is left out of the picture. */
  hidden?: string | undefined;
  /** A warning against misreading the picture. */
  caption?: string;
  /** Given only where the photograph belongs under the plan. */
  tracing?: Tracing;
}

export interface Tool {
  tap(touch: Touch): void;
  grab(touch: Touch): Drag | null;
  display(): Display;
  panel(): ComponentChildren;
  /** The table has changed, or a unit is being dragged: ask again. */
  refresh?(): void;
  /** Drop whatever is chosen or half drawn. */
  clear(): void;
  /** The Enter and Delete keys. */
  confirm?(): void;
  erase?(): void;
}

export interface Mode extends Tool {
  readonly name: string;
  /** A mode that holds units by name, as questions do, is cleared when a name passes to another unit. */
  readonly usesIdentities?: boolean;
  /** Whether the mode suits this table and this page. If left out, it always does. */
  offered?(): boolean;
  enter?(): void;
}
