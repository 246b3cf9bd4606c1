/**
 * The camera that took a photograph, from the table's four corners in it.
 *
 * The corners alone fix where each point of the table top appears. Something above the table appears where its
 * shadow would fall from a lamp at the lens, so allowing for height needs one thing more: the place of the lens.
 */
import { Matrix3, Matrix4, Vector3 } from "three";
import { least, middleOf, minus, pairs, type XY, type XYZ } from "../geometry/plane";

/** The main camera of most phones, as a focal length on 35 mm film. */
const USUAL_LENS = 26;
const FILM_DIAGONAL = Math.hypot(36, 24);
/** How far each piece of evidence is expected to be out, as a share. */
const DOUBT = { corners: 0.004, taggedLens: 0.05, usualLens: 0.4, measuredHeight: 0.005 };

export interface Snapshot {
  /** The picture's width and height in pixels, after its rotation tag is applied. */
  pixels: XY;
  /** The table's south-west, south-east, north-east and north-west corners in it, y down. */
  corners: XY[];
  size: XY;
  /** The 35 mm focal length, if the picture is tagged with one. */
  lens?: number | undefined;
  /** The height of the lens above the table, if the user gave it. */
  height?: number | undefined;
}

export interface Camera {
  place: XYZ;
  /** Takes (x, y, z, 1) over the table to (u w, v w, w, 0), where u and v run from 0 to 1 across and down. */
  projection: Matrix4;
  /** How badly the corners fit a table of this size; a few at most when they fit. */
  misfit: number;
  /** The picture is so square-on that the lens's height rests on a guess at the focal length. */
  guessed: boolean;
}

export function recoverCamera(shot: Snapshot): Camera {
  const diagonal = Math.hypot(...shot.pixels);
  const centred = shot.corners.map(([u, v]): XY => [u - shot.pixels[0] / 2, v - shot.pixels[1] / 2]);
  const flat = homography(centred, shot.size);
  const poseWith = (lens: number) => pose(flat, (lens * diagonal) / FILM_DIAGONAL);
  const evidence = (lens: number) => {
    const { place, skew } = poseWith(lens);
    const height = shot.height ? Math.log(Math.abs(place[2]) / shot.height) / DOUBT.measuredHeight : 0;
    return (skew / DOUBT.corners) ** 2 + height ** 2;
  };
  const cost = (lens: number) =>
    evidence(lens) +
    (Math.log(lens / (shot.lens ?? USUAL_LENS)) / (shot.lens ? DOUBT.taggedLens : DOUBT.usualLens)) ** 2;
  const lenses = Array.from({ length: 2000 }, (_, n) => 8 * 1.002 ** n);
  const lens = least(lenses, cost) ?? USUAL_LENS;
  const { place } = poseWith(lens);
  return {
    place,
    projection: projection(flat, place, shot.pixels),
    misfit: Math.sqrt(cost(lens)),
    guessed: !shot.lens && evidence(lens * 1.2) + evidence(lens / 1.2) - 2 * evidence(lens) < 2,
  };
}

/** Four corners tapped in any order, put anticlockwise from the left of the near edge; null if they are no table. */
export function inOrder(corners: XY[]): XY[] | null {
  const [x, y] = middleOf(corners);
  const ring = corners.toSorted((a, b) => Math.atan2(y - a[1], a[0] - x) - Math.atan2(y - b[1], b[0] - x));
  const edges = pairs(ring, true);
  const ways = edges.map(([a, b]) => minus(b, a));
  const sine = ([a, b]: [XY, XY]) => (a[1] * b[0] - a[0] * b[1]) / (Math.hypot(...a) * Math.hypot(...b));
  if (ring.length !== 4 || !pairs(ways, true).every((bend) => sine(bend) > 0.05)) return null;
  const near = edges.indexOf(least(edges, ([a, b]) => -a[1] - b[1]) as [XY, XY]);
  return [...ring.slice(near), ...ring.slice(0, near)];
}

/** The map from the table top to the picture. Three corners fix it up to a weight for each; the fourth gives those. */
function homography(corners: XY[], [width, depth]: XY): Matrix3 {
  const basis = (points: XY[]) => {
    const [a, b, c, d] = points as [XY, XY, XY, XY];
    const three = new Matrix3(a[0], b[0], c[0], a[1], b[1], c[1], 1, 1, 1);
    const weights = new Vector3(...d, 1).applyMatrix3(three.clone().invert());
    return three.multiply(new Matrix3(weights.x, 0, 0, 0, weights.y, 0, 0, 0, weights.z));
  };
  return basis(corners).multiply(
    basis([
      [0, 0],
      [width, 0],
      [width, depth],
      [0, depth],
    ]).invert(),
  );
}

/** With the right focal length (in pixels) the table's two axes come out square and equal: `skew` is nought. */
function pose(flat: Matrix3, focal: number): { place: XYZ; skew: number } {
  const [east, north, origin] = [new Vector3(), new Vector3(), new Vector3()];
  new Matrix3(1 / focal, 0, 0, 0, 1 / focal, 0, 0, 0, 1).multiply(flat).extractBasis(east, north, origin);
  const up = east
    .clone()
    .cross(north)
    .setLength(Math.sqrt(east.length() * north.length()));
  const axes = new Matrix3().fromArray([...east, ...north, ...up]);
  return {
    place: origin.negate().applyMatrix3(axes.invert()).toArray(),
    skew: Math.hypot(Math.cos(east.angleTo(north)), Math.log(east.length() / north.length())),
  };
}

function projection(flat: Matrix3, [x, y, z]: XYZ, [width, height]: XY): Matrix4 {
  const toShares = new Matrix3(1 / width, 0, 0.5, 0, 1 / height, 0.5, 0, 0, 1).multiply(flat);
  const toShadow = new Matrix4(1, 0, -x / z, 0, 0, 1, -y / z, 0, 0, 0, -1 / z, 1, 0, 0, 0, 0);
  return new Matrix4().setFromMatrix3(toShares).multiply(toShadow);
}
