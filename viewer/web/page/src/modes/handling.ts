/** Choosing, carrying and turning units, which every mode does in the same way. */
import type { App } from "../app";
import { same } from "../table/history";
import { bearing, minus, plus, turned, type XYZ } from "../table/plane";
import type { Keys, Moved, Place, Unit } from "../table/types";
import type { Drag, Handle, Touch } from "./mode";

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

export function carry(app: App, { unit, at: held }: Touch): Drag | null {
  if (!unit || !app.source.live) return null;
  const offset = minus(unit.at, held);
  return posing(app, unit, ({ at }) => ({ at: app.ground.place(plus(at, offset)) }));
}

export function knob(app: App, unit: Unit | undefined): Handle[] {
  if (!unit || unit.hex || !app.source.live) return [];
  const ahead = plus(unit.at, turned([0, unit.size[0] / 2 + 34 * app.view.scale], unit.facing));
  const pose = ({ ray }: Touch) => ({ at: unit.at, facing: Math.round(bearing(unit.at, ray(unit.z))) % 360 });
  return [{ at: [...ahead, unit.z], look: "turn", stem: [...unit.at, unit.z], drag: () => posing(app, unit, pose) }];
}

/** Rulings follow the unit as it goes, and the table is changed once, when it is let go. */
function posing(app: App, unit: Unit, poseAt: (touch: Touch) => Moved[string]): Drag {
  let pose: Moved[string] | undefined;
  const release = () => {
    if (app.moved[unit.name] === pose) app.moved = {};
    app.refresh();
  };
  return {
    move(touch) {
      const next = poseAt(touch);
      if (same(next, pose)) return;
      pose = next;
      app.moved = { [unit.name]: pose };
      app.refresh();
    },
    async end() {
      // A unit carried off a roof or from under a bridge comes down on the ground.
      const keys: Keys = pose?.facing === undefined ? { at: pose?.at, z: undefined } : { facing: pose.facing };
      if (pose) await app.session.change(unit, keys);
      release();
    },
    cancel: release,
  };
}
