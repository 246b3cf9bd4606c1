/** The 3D picture. It is drawn only when something in it has changed. */

import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  MeshBasicMaterial,
  type Object3D,
  Scene,
  WebGLRenderer,
} from "three";
import { radians } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Palette } from "../table/palette";
import { type Area, isBold } from "../table/rulings";
import type { Prism, Unit } from "../table/state";
import { boardScenery } from "./board";
import { figure } from "./figures";
import { wallPlans } from "./markings";
import { tableScenery } from "./scenery";
import { seeThrough } from "./see-through";
import { decal, empty, rims, sides, tops } from "./surfaces";
import { grove, type Tree } from "./trees";
import { type Laid, type Tracing, Underlay } from "./underlay";
import type { View } from "./view";

export interface Picture {
  ground: Ground;
  /** As the table has them, and as they are shown while one is dragged. */
  units: Unit[];
  shown: Unit[];
  areas: Area[];
  lit: Prism[];
  /** The unit through whose eyes we look. */
  hidden: string | null;
  photo: Laid | null;
  tracing: Tracing;
}

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly sun: DirectionalLight;
  private readonly layers = {
    scenery: new Group(),
    trees: new Group(),
    seeThrough: new Group(),
    wallPlans: new Group(),
    units: new Group(),
    areas: new Group(),
    lit: new Group(),
    traced: new Group(),
  };
  private readonly underlay = new Underlay();
  private readonly seen = new Map<string, unknown[]>();
  private trees: Tree[] = [];
  private stale = true;

  /** Throws if the browser has no WebGL. */
  constructor(canvas: HTMLCanvasElement, { scenery }: Palette, redraw: () => void) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    Object.assign(this.renderer.shadowMap, { enabled: true, autoUpdate: false });
    const sky = new HemisphereLight(scenery.skylight, scenery.groundlight, 1.9);
    sky.position.set(0, 0, 1);
    this.sun = new DirectionalLight(scenery.sunlight, 2.5);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.scene.add(sky, this.sun, this.sun.target, this.underlay.mesh, ...Object.values(this.layers));
    canvas.addEventListener("webglcontextrestored", () => {
      this.seen.clear();
      redraw();
    });
  }

  draw(picture: Picture, view: View): void {
    const { ground, units, shown, areas, lit, hidden, photo, tracing } = picture;
    const { layers, renderer } = this;
    const { palette } = ground;
    const poses = JSON.stringify(shown.map(({ at, z, facing }) => [at, z, facing]));
    this.when("size", [...view.pixels, devicePixelRatio], () => {
      renderer.setDrawingBufferSize(...view.pixels, Math.min(devicePixelRatio, 2));
    });
    this.when("terrain", [ground], () => this.build(ground));
    const faint = !view.eye && areas.some(isBold);
    const isAtEye = !!view.eye;
    const showsThrough = !isAtEye && ground.slabs.length > 0;
    this.when("units", [ground, units, showsThrough], () => {
      const figures = units.map((unit) => figure(unit, palette, showsThrough));
      fill(layers.units, figures);
    });
    this.when("see-through", [ground, isAtEye], () => fill(layers.seeThrough, seeThrough(ground, isAtEye)));
    this.when("plan", [view.above, isAtEye, photo], () => {
      layers.wallPlans.visible = view.above && !isAtEye && !photo;
    });
    this.when("trees", [ground, units, faint], () => fill(layers.trees, [grove(this.trees, units, faint, palette)]));
    this.when("poses", [ground, units, poses, hidden, photo, faint, showsThrough], () => this.pose(picture));
    this.when("areas", areas, () =>
      fill(
        layers.areas,
        areas.flatMap((area) => patch(area, ground)),
      ),
    );
    this.when("lit", lit, () => fill(layers.lit, glow(lit, ground)));
    this.when("photo", [photo, photo && JSON.stringify(tracing)], () => photo && this.underlay.show(photo, tracing));
    this.when("camera", [view.camera], () => {
      this.scene.background = view.eye ? new Color(palette.scenery.sky) : null;
    });
    if (this.stale) renderer.render(this.scene, view.camera);
    this.stale = false;
  }

  /** Do some work if its inputs are not the very ones it was last done with. */
  private when(job: string, inputs: unknown[], work: () => unknown): void {
    const last = this.seen.get(job);
    if (last?.length === inputs.length && last.every((input, n) => input === inputs[n])) return;
    this.seen.set(job, inputs);
    this.stale = true;
    work();
  }

  private build(ground: Ground): void {
    const { objects, trees } = ground.board ? boardScenery(ground, ground.board) : tableScenery(ground);
    fill(this.layers.scenery, objects);
    fill(this.layers.wallPlans, wallPlans(ground));
    const outlines = ground.features.flatMap(({ prisms }) => prisms);
    fill(this.layers.traced, [rims(outlines, ground.palette.tones.draft, 1, ground.inch / 10)]);
    this.trees = trees;
    this.underlay.cover(ground);

    const [width, depth] = ground.size;
    const reach = Math.hypot(width, depth) * 0.55;
    this.sun.target.position.set(width / 2, depth / 2, 0);
    this.sun.position
      .set(-0.8, -0.5, 1.2)
      .setLength(2 * reach)
      .add(this.sun.target.position);
    const { shadow } = this.sun;
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: reach,
      far: 3 * reach,
    });
    Object.assign(shadow, { normalBias: reach / 1000, intensity: 0.8 });
    shadow.camera.updateProjectionMatrix();
  }

  private pose({ shown, hidden, photo }: Picture): void {
    const { scenery, trees, seeThrough, traced, units } = this.layers;
    shown.forEach(({ name, at, z, facing }, n) => {
      const model = units.children[n] as Object3D;
      model.position.set(...at, z);
      model.rotation.z = -radians(facing);
      model.visible = name !== hidden;
    });
    scenery.visible = trees.visible = seeThrough.visible = !photo;
    traced.visible = this.underlay.mesh.visible = !!photo;
    this.renderer.shadowMap.needsUpdate = true;
  }
}

function fill(layer: Group, objects: Object3D[]): void {
  empty(layer);
  for (const object of objects) layer.add(object);
}

function patch({ prisms, tone, strength }: Area, { inch, palette }: Ground): Object3D[] {
  const wash = new MeshBasicMaterial({
    color: palette.washes[tone] ?? palette.tones[tone],
    opacity: Math.min(0.8, strength * 1.3),
    transparent: true,
  });
  return [decal(tops(prisms), wash, 20), rims(prisms, wash.color, 0.9, inch / 40)];
}

/** A red casing round whatever blocks the line. */
function glow(prisms: Prism[], { inch, palette }: Ground): Object3D[] {
  if (!prisms.length) return [];
  const wash = new MeshBasicMaterial({ color: palette.scenery.blocker, opacity: 0.5, transparent: true });
  return [
    decal(tops(prisms), wash, 21),
    decal(sides(prisms), wash, 21),
    rims(prisms, palette.scenery.blocker_edge, 1, inch / 30),
  ];
}
