/** Model trees to fill woods. They are scenery: rulings use the wood's outline and height. */

import { Color, CylinderGeometry, Group, IcosahedronGeometry, InstancedMesh, Matrix4, Vector3 } from "three";
import { boundsOf, distance, distanceToEdge, type XY } from "../geometry/plane";
import { covers } from "../table/ground";
import type { Palette } from "../table/palette";
import { bottomUnder, topAt } from "../table/slopes";
import type { Prism, Unit } from "../table/state";
import { paint, seeded } from "./materials";

export interface Tree {
  at: XY;
  foot: number;
  height: number;
  radius: number;
  shade: number;
}

const MOST_TREES = 3000;

/** Trees about `spacing` apart; further apart where there would be too many to draw. */
export function plant(woods: Prism[], spacing: number): Tree[] {
  const boxes = woods.map((wood) => boundsOf(wood.polygons.flat(2)));
  const area = boxes.reduce((sum, [low, high]) => sum + (high[0] - low[0]) * (high[1] - low[1]), 0);
  const step = Math.max(spacing, Math.sqrt(area / MOST_TREES));
  return woods.flatMap((wood, n) => {
    const [low, high] = boxes[n] as [XY, XY];
    const random = seeded(Math.round((low[0] + 3 * low[1]) / spacing));
    const trees: Tree[] = [];
    for (let row = 0, y = low[1] + step * 0.4; y < high[1]; row++, y += step * 0.85) {
      for (let x = low[0] + step * (row % 2 ? 0.9 : 0.4); x < high[0]; x += step) {
        const at: XY = [x + (random() - 0.5) * step * 0.5, y + (random() - 0.5) * step * 0.5];
        const room = covers(wood, at) ? distanceToEdge(at, wood.polygons.flat()) : 0;
        const top = (room > 0 && topAt(wood, at)) || wood.top;
        const foot = bottomUnder(wood, top);
        const [radius, height] = [step * (0.52 + random() * 0.2), (top - foot) * (0.8 + random() * 0.2)];
        if (room > step * 0.2)
          trees.push({ at, foot, height, radius: Math.min(radius, room + step * 0.2), shade: random() });
      }
    }
    return trees;
  });
}

/**
 * The trees, less any that would hide a unit: a player lifts those off the table too.
 * They are `faint` when there is something to read on the ground beneath them.
 */
export function grove(trees: Tree[], units: Unit[], faint: boolean, { scenery }: Palette): Group {
  const standing = trees.filter(({ at, radius }) =>
    units.every((unit) => distance(unit.at, at) > radius + unit.size[0] / 2),
  );
  const leaves = paint("#ffffff");
  leaves.setValues({ flatShading: true, transparent: true, opacity: faint ? 0.3 : 1, depthWrite: !faint });
  const crowns = new InstancedMesh(
    new IcosahedronGeometry(1, 1).scale(1, 1, 0.4).translate(0, 0, 0.6),
    leaves,
    standing.length,
  );
  const trunk = new CylinderGeometry(0.1, 0.16, 0.3, 5, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.15);
  const trunks = new InstancedMesh(trunk, paint(scenery.trunk), standing.length);
  standing.forEach(({ at, foot, height, radius, shade }, n) => {
    const place = new Matrix4()
      .makeRotationZ(shade * 40)
      .scale(new Vector3(radius, radius, height))
      .setPosition(...at, foot);
    crowns.setMatrixAt(n, place);
    trunks.setMatrixAt(n, place);
    crowns.setColorAt(n, new Color(scenery.dark_leaves).lerp(new Color(scenery.light_leaves), shade ** 2));
  });
  crowns.castShadow = trunks.visible = !faint;
  return standing.length ? new Group().add(crowns, trunks) : new Group();
}
