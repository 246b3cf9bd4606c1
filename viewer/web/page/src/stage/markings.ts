/** What is marked on a table and is no solid: the sides' ground, tokens, and the floor plan of the walls. */

import { MeshBasicMaterial, type Object3D } from "three";
import type { Ground } from "../table/ground";
import type { Feature } from "../table/state";
import { paint } from "./materials";
import { decal, rims, sides, solid, tops } from "./surfaces";

/** These lie over the flat terrain, and under the marks of a ruling. */
const LAYER = { border: 4, plan: 10 };

export function marking(feature: Feature, ground: Ground): Object3D[] {
  const { inch, palette } = ground;
  const kind = ground.kindOf(feature);
  const color = feature.tint ?? kind.colour;
  if (kind.look === "border") {
    const wash = new MeshBasicMaterial({ color, opacity: 0.24, transparent: true });
    return [decal(tops(feature.prisms), wash, LAYER.border), rims(feature.prisms, color, 1, inch / 30)];
  }
  if (kind.look !== "token") return [];
  const token = feature.prisms.map((prism) => ({ ...prism, top: prism.top + inch / 20 }));
  if (token.some(({ slope }) => slope)) return [decal(tops(token), paint(color), LAYER.border)];
  return [
    solid(tops(token), paint(color)),
    solid(sides(token), paint(color)),
    rims(token, palette.scenery.edge, 1, inch / 50),
  ];
}

/** For the view from above: each wall as a dark line, with its doors and windows picked out. */
export function wallPlans({ features, palette: { scenery } }: Ground): Object3D[] {
  const colours = { standing: scenery.window, doors: scenery.doorway, windows: scenery.glass };
  return (["standing", "doors", "windows"] as const).map((part, n) => {
    const prisms = features.flatMap(({ plan, prisms }) => {
      const top = Math.max(0, ...prisms.map((prism) => prism.top));
      return plan ? [{ polygons: plan[part], bottom: top, top }] : [];
    });
    return decal(tops(prisms), new MeshBasicMaterial({ color: colours[part], transparent: true }), LAYER.plan + n);
  });
}
