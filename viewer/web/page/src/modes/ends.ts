/** The units, points and hexes that a question is about, and their handles. */

import type { App } from "../app/app";
import { knob } from "../app/carrying";
import type { Handle, Touch } from "../app/mode";
import type { XYZ } from "../geometry/plane";
import type { Place } from "../table/state";

/** One end of a question: a unit, a point or a hex. */
export type End = { unit: string } | { place: Place };

export function endAt({ ground, source }: App, { unit, at }: Touch): End | null {
  if (unit) return { unit: unit.name };
  return source.live && ground.holds(at) ? { place: ground.place(at) } : null;
}

export const argumentFor = (end: End): Place => ("unit" in end ? end.unit : end.place);
export const unitsAmong = (ends: End[]): string[] => ends.flatMap((end) => ("unit" in end ? [end.unit] : []));

export function nameOf(end: End): string {
  const place = argumentFor(end);
  return typeof place === "string" ? place : `(${place[0]}, ${place[1]})`;
}

/** Whether an end is still on the table, which someone may have edited. */
export function present(app: App, end: End): boolean {
  if ("unit" in end) return !!app.unit(end.unit);
  return typeof end.place === "string" ? !!app.ground.hex(end.place) : !app.ground.board;
}

export function pointOf(app: App, end: End): XYZ {
  if ("place" in end) return app.ground.on(end.place);
  const unit = app.unit(end.unit);
  return unit ? [...unit.at, unit.z] : [0, 0, 0];
}

/** A knob to turn each unit among the ends, and a handle to move each spot. */
export function handlesFor(app: App, ends: End[]): Handle[] {
  return ends.flatMap((end): Handle[] => {
    if ("unit" in end) return knob(app, app.unit(end.unit));
    const move = ({ at }: Touch) => {
      end.place = app.ground.place(at);
      app.refresh();
    };
    return [{ at: pointOf(app, end), look: "end", drag: () => ({ move }) }];
  });
}
