/** Upper floors and clouds. Models beneath or inside them must show, so they are solid only to a model's eye. */

import { IcosahedronGeometry, InstancedMesh, type Material, Matrix4, Mesh, type Object3D } from "three";
import type { Ground } from "../table/ground";
import type { Prism } from "../table/state";
import { paint, patterned } from "./materials";
import { rims, sides, tops } from "./surfaces";
import { plant } from "./trees";

export function seeThrough(ground: Ground, isSolid: boolean): Object3D[] {
  const thinned = (material: Material, opacity: number) => {
    if (!isSolid) material.setValues({ opacity, transparent: true, depthWrite: false });
    return material;
  };
  const { inch, palette } = ground;
  return ground.kinds.flatMap(({ name, look, colour }) => {
    const prisms = ground.features.filter(({ kind }) => kind === name).flatMap((feature) => feature.prisms);
    if (look === "slab") {
      return [
        new Mesh(tops(prisms), thinned(patterned(colour, "tiles", 16 * inch, palette), 0.42)),
        new Mesh(sides(prisms), paint(palette.scenery.frame_top)),
        rims(prisms, palette.scenery.frame_top, 1, inch / 100),
      ];
    }
    if (look !== "cloud" || !prisms.length) return [];
    const haze = thinned(paint(colour), 0.3);
    return [
      new Mesh(tops(prisms), haze),
      new Mesh(sides(prisms), haze),
      puffs(prisms, inch, thinned(paint(colour), 0.4)),
      rims(prisms, "#ffffff", 0.7, inch / 100),
    ];
  });
}

function puffs(prisms: Prism[], inch: number, material: Material): Object3D {
  const places = plant(prisms, 1.1 * inch);
  const balls = new InstancedMesh(new IcosahedronGeometry(1, 2), material, places.length);
  places.forEach(({ at, foot, height, radius, shade }, n) => {
    const rise = Math.min(radius, height / 2);
    const z = foot + rise + (height - 2 * rise) * shade;
    balls.setMatrixAt(n, new Matrix4().makeScale(radius, radius, rise).setPosition(...at, z));
  });
  return balls;
}
