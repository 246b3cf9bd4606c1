/** Carrying and turning units, which every mode does in the same way. */

import { bearing, minus, plus, turned } from "../geometry/plane";
import { type Keys, same } from "../table/keys";
import type { Moved, Unit } from "../table/state";
import type { App } from "./app";
import type { Drag, Handle, Touch } from "./mode";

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
      // A unit carried off a roof or from under a bridge comes down on the ground, and loses the time it had paid.
      const setDown = { at: pose?.at, z: undefined, paid: undefined };
      const keys: Keys = pose?.facing === undefined ? setDown : { facing: pose.facing };
      if (pose) await app.session.change(unit, keys);
      release();
    },
    cancel: release,
  };
}
