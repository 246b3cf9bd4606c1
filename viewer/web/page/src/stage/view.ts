/** The camera: circling the table in 3D, straight above it, or at a model's eye. */
import { OrthographicCamera, PerspectiveCamera, Vector3 } from "three";
import {
  bearing,
  between,
  boundsOf,
  clamp,
  distance,
  minus,
  pairs,
  plus,
  radians,
  rectangle,
  times,
  turned,
  type XY,
  type XYZ,
} from "../geometry/plane";
import type { Ray } from "../table/ground";

const [LENS, EYE_LENS, USUAL_PITCH] = [30, 50, 56];
/** The least that a ruling can span and be read, in pixels. */
const LEGIBLE = 70;
/** The thickness and length of the strip of camera buttons, with its margin, in pixels. */
const [STRIP, STRIP_LENGTH] = [54, 230];

export class View {
  camera: PerspectiveCamera | OrthographicCamera = new PerspectiveCamera();
  pixels: XY = [1, 1];
  above = false;
  /** Table lengths to a pixel, at the middle of the view. */
  scale = 1;
  eye: { at: XYZ; yaw: number; pitch: number; lens: number } | null = null;
  private table: XY = [1, 1];
  private middle: XY = [0, 0];
  private yaw = 0;
  private pitch = USUAL_PITCH;
  /** Until the user moves the camera, it keeps the whole table in view. */
  private fitted = true;
  /** It has gone in from the whole table for a close-up, and the user has not moved it since. */
  private visiting = false;

  constructor(private readonly changed: () => void) {}

  /** The camera's buttons stand in a column if a row of them would take more from the table. */
  get buttonsUpright(): boolean {
    const [[wide, tall], [width, depth]] = [this.pixels, this.table];
    return Math.max(width / (wide - STRIP), depth / tall) < Math.max(width / wide, depth / (tall - STRIP));
  }

  /** The width and height of the top right corner that those buttons take. */
  get buttons(): XY {
    return this.buttonsUpright ? [STRIP, STRIP_LENGTH * 0.7] : [STRIP_LENGTH, STRIP];
  }

  resize(pixels: XY, table: XY): void {
    this.fitted ||= distance(table, this.table) > 0;
    [this.pixels, this.table] = [pixels, table];
    this.settle();
  }

  setAbove(above: boolean): void {
    [this.above, this.eye] = [above, null];
    this.settle();
  }

  fit(): void {
    [this.fitted, this.eye, this.yaw, this.pitch] = [true, null, 0, USUAL_PITCH];
    this.settle();
  }

  closeUp(points: XYZ[], margin: number): void {
    const [low, high] = boundsOf(points);
    this.visiting ||= this.fitted;
    [this.fitted, this.eye] = [false, null];
    this.frame(minus(low, [margin, margin]), plus(high, [margin, margin]));
  }

  /** Go in on something too small to make out, unless the user has aimed the camera. */
  reveal(points: XYZ[], margin: number, legible = LEGIBLE): void {
    const small = points.length > 0 && distance(...boundsOf(points)) < legible * this.scale;
    if (this.fitted && !this.eye && small) this.closeUp(points, margin);
  }

  leaveCloseUp(): void {
    this.fitted ||= this.visiting;
    this.visiting = false;
    this.settle();
  }

  /** Look along a line, taking in a height of `span` at its far end; with no line, go back to the table. */
  lookAlong(line: [XYZ, XYZ] | null, span = Infinity): void {
    const degrees = (rise: number) => (line ? (Math.atan2(rise, distance(...line)) * 180) / Math.PI : 0);
    const lens = clamp(2 * degrees(span / 2), 12, EYE_LENS);
    this.eye = line && { at: line[0], yaw: bearing(...line), pitch: degrees(line[0][2] - line[1][2]), lens };
    this.update();
  }

  /** Drag the table so that what was under one pixel is under another. */
  pan(from: XY, to: XY): void {
    if (this.eye) {
      this.orbit(minus(to, from));
      return;
    }
    const [x, y] = plus(this.middle, minus(this.ray(from)(0), this.ray(to)(0)));
    this.middle = [clamp(x, 0, this.table[0]), clamp(y, 0, this.table[1])];
    this.moved();
  }

  orbit([across, down]: XY): void {
    if (this.eye) {
      const perPixel = this.eye.lens / this.pixels[1];
      this.eye.yaw -= across * perPixel;
      this.eye.pitch = clamp(this.eye.pitch - down * perPixel, -80, 80);
    } else if (!this.above) {
      this.yaw += across * 0.35;
      this.pitch = clamp(this.pitch + down * 0.25, 8, 89);
    }
    this.moved();
  }

  twist(degrees: number): void {
    if (!this.eye && !this.above) this.yaw += degrees;
    this.moved();
  }

  zoom(factor: number, about: XY): void {
    if (this.eye) {
      this.eye.lens = clamp(this.eye.lens / factor, 6, 80);
      this.update();
      return;
    }
    const held = this.ray(about)(0);
    const whole = Math.max(...this.table) / Math.min(...this.pixels);
    this.scale = clamp(this.scale / factor, whole / 200, whole * 2);
    this.update();
    this.pan(this.project([...held, 0]) ?? about, about);
  }

  ray([x, y]: XY): Ray {
    const through = (depth: number) =>
      new Vector3((2 * x) / this.pixels[0] - 1, 1 - (2 * y) / this.pixels[1], depth).unproject(this.camera);
    const start = through(-1);
    const way = through(1).sub(start).normalize();
    // A ray above the horizon is bent down, so that it lands far away rather than behind.
    return (z) => plus([start.x, start.y], times([way.x, way.y], (z - start.z) / Math.min(way.z, -0.02)));
  }

  /** The pixel at which a point shows; null if it is behind the camera. */
  project(point: XYZ): XY | null {
    if (this.ahead(point) < 0) return null;
    const { x, y } = new Vector3(...point).project(this.camera);
    return [((x + 1) * this.pixels[0]) / 2, ((1 - y) * this.pixels[1]) / 2];
  }

  /** The pixels of a line, without whatever part of it is behind the camera. */
  projectLine(points: XYZ[]): XY[] {
    const cuts = pairs(points).flatMap(([a, b]): XYZ[] => {
      const [first, second] = [this.ahead(a) - this.camera.near, this.ahead(b) - this.camera.near];
      const share = first / (first - second);
      return first * second < 0 ? [[...between(a, b, share), a[2] + (b[2] - a[2]) * share], b] : [b];
    });
    return [...points.slice(0, 1), ...cuts].map((point) => this.project(point)).filter((pixel) => pixel !== null);
  }

  private ahead(point: XYZ): number {
    return -new Vector3(...point).applyMatrix4(this.camera.matrixWorldInverse).z - this.camera.near;
  }

  private moved(): void {
    if (!this.eye) this.fitted = this.visiting = false;
    this.update();
  }

  private settle(): void {
    const rim = Math.max(...this.table) * 0.02;
    if (this.fitted && !this.eye) this.frame([-rim, -rim], plus(this.table, [rim, rim]));
    else this.update();
  }

  /** Fill the screen, up to the buttons, with a box. Perspective has no simple formula for that, so close in on it. */
  private frame(low: XY, high: XY): void {
    const [right, top] = this.buttonsUpright ? [STRIP, 0] : [0, STRIP];
    const [width, height] = [Math.max(this.pixels[0] - right, 1), Math.max(this.pixels[1] - top, 1)];
    this.middle = between(low, high);
    this.scale = (2 * distance(low, high)) / Math.min(...this.pixels);
    for (let round = 0; round < 20; round++) {
      this.update();
      const [first, last] = boundsOf(rectangle(low, high).map((corner) => this.project([...corner, 0]) ?? [0, 0]));
      const [wide, tall] = minus(last, first);
      const centre: XY = [width / 2, top + height / 2];
      this.middle = plus(this.middle, minus(this.ray(between(first, last))(0), this.ray(centre)(0)));
      this.scale *= Math.sqrt(Math.max(wide / width, tall / height) / 0.97);
    }
    this.update();
  }

  private update(): void {
    this.camera = this.eye ? this.atEye(this.eye) : this.above ? this.overhead() : this.circling();
    this.camera.updateMatrixWorld();
    this.changed();
  }

  private overhead(): OrthographicCamera {
    const [x, y] = times(this.pixels, this.scale / 2);
    const far = Math.max(...this.table) * 4;
    const camera = new OrthographicCamera(-x, x, y, -y, far / 100, far);
    camera.position.set(...this.middle, far / 2);
    return camera;
  }

  private circling(): PerspectiveCamera {
    const away = (this.scale * this.pixels[1]) / 2 / Math.tan(radians(LENS / 2));
    const camera = this.facing(this.yaw, this.pitch, LENS, away / 30, away + 2 * Math.hypot(...this.table));
    camera.position.set(...this.middle, 0);
    return camera.translateZ(away);
  }

  private atEye({ at, yaw, pitch, lens }: NonNullable<View["eye"]>): PerspectiveCamera {
    const far = 2 * Math.hypot(...this.table);
    const camera = this.facing(yaw, pitch, lens, far / 4000, far);
    camera.position.set(...at);
    return camera;
  }

  private facing(yaw: number, pitch: number, lens: number, near: number, far: number): PerspectiveCamera {
    const camera = new PerspectiveCamera(lens, this.pixels[0] / this.pixels[1], near, far);
    camera.up.set(0, 0, 1);
    camera.lookAt(...turned([0, Math.cos(radians(pitch))], yaw), -Math.sin(radians(pitch)));
    return camera;
  }
}
