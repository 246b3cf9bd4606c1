/** What a finger at a pixel means: which unit, which squad, which handle. */

import { distance, least, type XY, type XYZ } from "../geometry/plane";
import type { Label } from "../stage/labels";
import type { View } from "../stage/view";
import type { Ground } from "../table/ground";
import type { Unit } from "../table/state";
import type { Display, Handle, Touch } from "./mode";

/** How near a finger must come to something to touch it, in pixels. */
export const FINGER = 22;
/** How far outside a figure a finger is still on it, in pixels. */
const RIM = 3;

/** What is on the screen. */
export interface Screen {
  view: Pick<View, "ray" | "project" | "scale">;
  ground: Pick<Ground, "under" | "hexNear" | "holds" | "board">;
  units: Unit[];
  labels: Label[];
  display: Display;
}

/** A figure under the finger comes first, then a label, and then a figure that was narrowly missed. */
export function touchAt(screen: Screen, pixel: XY): Touch {
  const { view, ground, units } = screen;
  const ray = view.ray(pixel);
  const at = ground.under(ray);
  const gap = (unit: Unit) => gapTo(screen, pixel, middleOf(unit)) - unit.size[0] / 2 / view.scale;
  const label = screen.labels.find(({ unit, box }) => unit !== undefined && box.holds(pixel));
  const hex = ground.holds(at) ? ground.hexNear(at)?.name : undefined;
  const struck = ground.board
    ? least(
        units.filter((unit) => unit.hex === hex),
        gap,
      )
    : least(units, gap, label?.isSquad ? 0 : RIM);
  if (struck) return { at, ray, unit: struck, isOnFigure: true };

  const named = label ? units.filter(({ name, squad }) => name === label.unit || squad === label.unit) : [];
  const unit = least(named, gap) ?? least(units, gap, FINGER * 0.7);
  return { at, ray, unit, squad: label?.isSquad ? label.unit : undefined };
}

/** A tap goes through labels and near misses to the ground, when the ground is what was asked for. */
export function tapAt(screen: Screen, pixel: XY): Touch {
  const touch = touchAt(screen, pixel);
  const { wantsPlace, chosen = [] } = screen.display;
  // A counter's label covers the hexes next to it, and nobody picks the same counter twice.
  const isBesideChosen = screen.ground.board && chosen.length === 1 && touch.unit?.name === chosen[0];
  return !touch.isOnFigure && (wantsPlace || isBesideChosen)
    ? { at: touch.at, ray: touch.ray, unit: undefined }
    : touch;
}

/** The handle under a finger, unless a unit is nearer still. */
export function handleAt(screen: Screen, pixel: XY, { unit, squad }: Touch): Handle | undefined {
  const gapOf = ({ at }: Handle) => gapTo(screen, pixel, at);
  const isMeant = (handle: Handle) =>
    gapOf(handle) < (handle.reach ?? FINGER) &&
    (!handle.rival || 2 * gapOf(handle) < gapTo(screen, pixel, handle.rival));
  const toUnit = unit ? gapTo(screen, pixel, middleOf(unit)) + 2 * RIM : Infinity;
  // On a squad's name, only a handle that is squarely hit counts.
  const limit = squad === undefined ? toUnit : FINGER / 2;
  return least((screen.display.handles ?? []).filter(isMeant), gapOf, limit);
}

const gapTo = ({ view }: Screen, pixel: XY, point: XYZ) => distance(pixel, view.project(point) ?? [Infinity, Infinity]);
const middleOf = ({ at, z, size }: Unit): XYZ => [...at, z + size[2] / 2];
