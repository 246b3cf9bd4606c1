/** Carrying and turning units and squads, which every mode does in the same way. */

import { bearing, boundsOf, clamp, minus, plus, turned, type XY } from "../geometry/plane";
import { type Keys, same } from "../table/keys";
import type { Moved, Pose, Unit } from "../table/state";
import { storeyBelow } from "../table/storeys";
import type { App } from "./app";
import type { Drag, Handle, Touch } from "./mode";

/** A squad keeps its formation. A model keeps its storey while there is a floor under it, and otherwise comes down. */
export function carry(app: App, { unit, squad, at: held }: Touch): Drag | null {
  if (!unit || !app.source.live) return null;
  const { ground } = app;
  const units = squad === undefined ? [unit] : app.models(squad);
  const [low, high] = boundsOf(units.map(({ at }) => at));
  const room = minus(ground.size, high);
  return posing(app, units, (model, { at }) => {
    const [east, north] = minus(at, held);
    const shift: XY = [clamp(east, -low[0], room[0]), clamp(north, -low[1], room[1])];
    const place = ground.place(plus(model.at, ground.tidied(shift)));
    if (typeof place === "string") return { at: place };
    return { at: place, z: storeyBelow(ground.slabs, place, model.z) ?? null };
  });
}

export function knob(app: App, unit: Unit | undefined): Handle[] {
  if (!unit || unit.hex || !app.source.live) return [];
  // Among a squad the knob would hide other models, and a round base is the same every way.
  if (unit.squad !== null && unit.shape === "round") return [];
  const ahead = plus(unit.at, turned([0, unit.size[0] / 2 + 34 * app.view.scale], unit.facing));
  const pose = (_: Unit, { ray }: Touch) => ({ at: unit.at, facing: Math.round(bearing(unit.at, ray(unit.z))) % 360 });
  return [{ at: [...ahead, unit.z], look: "turn", stem: [...unit.at, unit.z], drag: () => posing(app, [unit], pose) }];
}

/** Rulings follow the units as they go, and the table is changed once, when they are let go. */
function posing(app: App, units: Unit[], poseAt: (unit: Unit, touch: Touch) => Pose): Drag {
  let poses: Moved | undefined;
  const release = () => {
    if (app.moved === poses) app.moved = {};
    app.refresh();
  };
  return {
    move(touch) {
      const next = Object.fromEntries(units.map((unit) => [unit.name, poseAt(unit, touch)]));
      if (same(next, poses)) return;
      poses = next;
      app.moved = poses;
      app.refresh();
    },
    async end() {
      const last = poses;
      if (last) await app.session.changeAll(units, ({ name }) => keysOf(last[name] as Pose));
      release();
    },
    cancel: release,
  };
}

/** A unit that is carried loses the time that it had paid. */
function keysOf({ at, facing, z }: Pose): Keys {
  return facing === undefined ? { at, z: z ?? undefined, paid: undefined } : { facing };
}
