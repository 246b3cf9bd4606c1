/** The units, points and hexes that a question is about, and their handles. */

import type { App } from "../app/app";
import { knobs } from "../app/carrying";
import type { Handle, Touch } from "../app/mode";
import { middleOf, type XYZ } from "../geometry/plane";
import type { Place } from "../table/state";

/** One end of a question: a unit or a squad by its name, a point or a hex. */
export type End = { unit: string } | { place: Place };

export function endAt({ ground, source }: App, { unit, squad, at }: Touch): End | null {
  if (unit) return { unit: squad ?? unit.name };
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
  if ("unit" in end) return app.models(end.unit).length > 0;
  return typeof end.place === "string" ? !!app.ground.hex(end.place) : !app.ground.board;
}

export function pointOf(app: App, end: End): XYZ {
  if ("place" in end) return app.ground.on(end.place);
  const models = app.models(end.unit);
  return models[0] ? [...middleOf(models.map(({ at }) => at)), models[0].z] : [0, 0, 0];
}

/** Every place that an end takes up: a squad has one for each model. */
export function pointsOf(app: App, end: End): XYZ[] {
  return "unit" in end ? app.models(end.unit).map(({ at, z }) => [...at, z]) : [pointOf(app, end)];
}

/** A knob to turn each unit among the ends, and a handle to move each spot. */
export function handlesFor(app: App, ends: End[]): Handle[] {
  const spots = ends.flatMap((end): Handle[] => {
    if ("unit" in end) return [];
    const move = ({ at }: Touch) => {
      end.place = app.ground.place(at);
      app.refresh();
    };
    return [{ at: pointOf(app, end), look: "end", drag: () => ({ move }) }];
  });
  return [...knobs(app, unitsAmong(ends)), ...spots];
}
