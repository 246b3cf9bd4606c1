/** Carrying and turning units and squads, which every mode does in the same way. */

import { Box } from "../geometry/box";
import { bearing, boundsOf, clamp, distance, minus, plus, type XY } from "../geometry/plane";
import { type Keys, same } from "../table/keys";
import { knobAngles, knobAt } from "../table/knobs";
import type { Moved, Pose, Unit } from "../table/state";
import { storeyBelow } from "../table/storeys";
import type { App } from "./app";
import type { Drag, Handle, Touch } from "./mode";
import { FINGER } from "./picking";

/** From a unit's edge to its knob, and how near a magnet must be to draw a unit to it, in pixels. */
const [STEM, PULL] = [34, 12];

/**
 * A squad keeps its formation. A model keeps its storey while there is a floor under it, and otherwise comes down.
 * One that is brought near `magnet` goes exactly there, which no finger could manage.
 */
export function carry(app: App, { unit, squad, at: held }: Touch, magnet?: XY): Drag | null {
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
    if (magnet && distance(place, magnet) < PULL * app.view.scale) return poseOnSurface(model, magnet);
    return { at: place, z: storeyBelow(ground.slabs, place, model.z) ?? null };
  });
}

/** A knob for each of the named units that can be turned. */
export function knobs(app: App, names: string[]): Handle[] {
  const { view } = app;
  // Among a squad the knob would hide other models, and a round base is the same every way.
  const isTurned = (unit: Unit) => !unit.hex && (unit.squad === null || unit.shape !== "round");
  // The angles are those of the units as they were put down, so that no knob jumps while it is held.
  const units = app.source.live
    ? app.state.scene.units.filter((unit) => names.includes(unit.name) && isTurned(unit))
    : [];
  const screen = new Box(0, 0, ...view.pixels);
  const isInView = (place: XY) => screen.holds(view.project(app.ground.on(place)) ?? [-FINGER, -FINGER]);
  const stem = STEM * view.scale;
  const angles = knobAngles(units, stem, 2 * FINGER * view.scale, isInView);
  return units.map((unit, n) => {
    const angle = angles[n] ?? 0;
    const shown = app.unit(unit.name) ?? unit;
    const pose = (_: Unit, { ray }: Touch) => ({
      at: unit.at,
      facing: Math.round(bearing(unit.at, ray(unit.z)) + 360 - angle) % 360,
    });
    return {
      at: [...knobAt(shown, angle, stem), shown.z],
      look: "turn",
      stem: [...shown.at, shown.z],
      drag: () => posing(app, [unit], pose),
    };
  });
}

/** Put a unit down at a place on the surface that it stands on. */
export function stepTo(app: App, unit: Unit, place: XY): Promise<boolean> {
  return app.session.change(unit, keysOf(poseOnSurface(unit, place)));
}

function poseOnSurface({ entry, z }: Unit, at: XY): Pose {
  return { at, z: entry.z === undefined ? null : z };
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
