/**
 * The camera that took a photograph, from the corners of a level rectangle of known size in it.
 *
 * The corners alone fix where each point of the rectangle's plane appears. Something above that plane appears where its
 * shadow would fall from a lamp at the lens, so allowing for height needs one thing more: the place of the lens.
 * Places here are measured from the rectangle's first corner. `placing.ts` moves them onto the table.
 */
import { Matrix3, Matrix4, Vector3, Vector4 } from "three";
import { distance, least, middleOf, minus, pairs, plus, rectangle, times, type XY, type XYZ } from "../geometry/plane";
import { adjusted } from "./adjusting";

/** The main camera of most phones, as a focal length on 35 mm film. */
const USUAL_LENS = 26;
const FILM_DIAGONAL = Math.hypot(36, 24);
/** How far each piece of evidence is expected to be out, as a share. That of a tap is of the picture's diagonal. */
const DOUBT = {
  tap: 1 / 2500,
  corners: 0.004,
  squareness: 0.002,
  taggedLens: 0.05,
  usualLens: 0.4,
  measuredHeight: 0.005,
};

/** A misfit beyond which the corners or the size must be wrong. */
export const POOR_FIT = 8;

export interface Snapshot {
  /** The picture's width and height in pixels, after its rotation tag is applied. */
  pixels: XY;
  /** The rectangle's south-west, south-east, north-east and north-west corners in it, y down. */
  corners: XY[];
  size: XY;
  /** The 35 mm focal length, if the picture is tagged with one. */
  lens?: number | undefined;
  /** The height of the lens, if the user gave it. */
  height?: number | undefined;
}

export interface Camera {
  place: XYZ;
  /** The focal length on 35 mm film that fits best. */
  lens: number;
  /** Takes (x, y, z, 1) to (u w, v w, w, 0), where u and v run from 0 to 1 across and down, and w > 0 in front. */
  projection: Matrix4;
  /** How badly the corners fit a rectangle of this size; a few at most when they fit. */
  misfit: number;
  /** The picture is so square-on that the lens's height rests on a guess at the focal length. */
  guessed: boolean;
}

/** The standard error, in pixels each way, of a point marked under the magnifier. */
export const tapError = ({ pixels }: Snapshot): number => DOUBT.tap * Math.hypot(...pixels);

/** `lensSlip` supposes the focal length to be that many standard errors longer than its tag, or the usual one. */
export function recoverCamera(shot: Snapshot, lensSlip = 0): Camera {
  const flat = homography(shot, shot.corners);
  const shortestSide = Math.min(...pairs(shot.corners, true).map(([a, b]) => distance(a, b)));
  const skewDoubt = Math.max(DOUBT.corners, (2 * tapError(shot)) / shortestSide);
  const evidence = (lens: number) => {
    const { place, skew } = pose(shot, flat, lens);
    return (Math.hypot(...skew) / skewDoubt) ** 2 + heightFault(shot, place) ** 2;
  };
  const expected = expectedLens(shot, lensSlip);
  const cost = (lens: number) => evidence(lens) + (Math.log(lens / expected) / lensDoubt(shot)) ** 2;
  const bestAbout = (middle: number, ratio: number) => {
    const lenses = Array.from({ length: 101 }, (_, n) => middle * ratio ** (n - 50));
    return least(lenses, cost) ?? middle;
  };
  // First from 8 mm to 430 mm, and then finely.
  const lens = bestAbout(bestAbout(60, 1.04), 1.001);
  const { place } = pose(shot, flat, lens);
  return {
    place,
    lens,
    projection: projection(flat, place, shot.pixels),
    misfit: Math.sqrt(cost(lens)),
    guessed: !shot.lens && evidence(lens * 1.2) + evidence(lens / 1.2) - 2 * evidence(lens) < 2,
  };
}

/**
 * The camera for a rectangle that is small in the picture. Any four points fit some homography, and far from them a
 * slip of one pixel is many inches. So the corners are first moved, as little as may be, to where a real camera could
 * have seen them.
 */
export function recoverSteadyCamera(shot: Snapshot, lensSlip = 0): Camera {
  const rough = recoverCamera(shot, lensSlip);
  if (rough.misfit > POOR_FIT) return rough;
  const expected = expectedLens(shot, lensSlip);
  const corrected = ([lensBy = 0, ...cornersBy]: number[]) => {
    const slip = (n: number) => times(cornersBy.slice(2 * n) as XY, tapError(shot));
    const flat = homography(
      shot,
      shot.corners.map((corner, n) => plus(corner, slip(n))),
    );
    return { flat, ...pose(shot, flat, expected * Math.exp(lensBy * lensDoubt(shot))) };
  };
  const faults = (corrections: number[]) => {
    const { place, skew } = corrected(corrections);
    return new Vector3(...times(skew, 1 / DOUBT.squareness), heightFault(shot, place));
  };
  const start = [Math.log(rough.lens / expected) / lensDoubt(shot), ...Array(8).fill(0)];
  const { flat, place } = corrected(adjusted(start, faults));
  return { ...rough, place, projection: projection(flat, place, shot.pixels) };
}

const lensDoubt = ({ lens }: Snapshot) => (lens ? DOUBT.taggedLens : DOUBT.usualLens);
const expectedLens = (shot: Snapshot, slip: number) => (shot.lens ?? USUAL_LENS) * Math.exp(slip * lensDoubt(shot));

/** How far a place is from the height that the user gave, in standard errors. */
function heightFault({ height }: Snapshot, place: XYZ): number {
  return height ? Math.log(Math.abs(place[2]) / height) / DOUBT.measuredHeight : 0;
}

/** Where a point shows, in pixels. It is undefined if the point is behind the camera. */
export function pixelOf({ projection }: Camera, [width, height]: XY, point: XYZ): XY | undefined {
  const { x, y, z } = new Vector4(...point, 1).applyMatrix4(projection);
  return z > 0 ? [(x / z) * width, (y / z) * height] : undefined;
}

/** The way back from a pixel to the level plane at a height. It gives undefined above the horizon. */
export function pointsAt({ projection }: Camera, [width, height]: XY, level: number): (pixel: XY) => XY | undefined {
  const raised = new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, level, 0, 0, 0, 1, 0);
  const back = new Matrix3().setFromMatrix4(projection.clone().multiply(raised)).invert();
  return ([u, v]) => {
    const { x, y, z } = new Vector3(u / width, v / height, 1).applyMatrix3(back);
    return z > 0 ? [x / z, y / z] : undefined;
  };
}

/** Four corners tapped in any order, put anticlockwise from the left of the near edge; null if they are no rectangle. */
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

/** The map from the rectangle's plane to the picture. Three corners fix it up to a weight for each; the fourth gives those. */
function homography({ pixels, size }: Snapshot, corners: XY[]): Matrix3 {
  const centred = corners.map((corner) => minus(corner, times(pixels, 0.5)));
  const basis = (points: XY[]) => {
    const [a, b, c, d] = points as [XY, XY, XY, XY];
    const three = new Matrix3(a[0], b[0], c[0], a[1], b[1], c[1], 1, 1, 1);
    const weights = new Vector3(...d, 1).applyMatrix3(three.clone().invert());
    return three.multiply(new Matrix3(weights.x, 0, 0, 0, weights.y, 0, 0, 0, weights.z));
  };
  return basis(centred).multiply(basis(rectangle([0, 0], size)).invert());
}

/** With the right focal length the rectangle's two axes come out square and equal: `skew` is nought. */
function pose({ pixels }: Snapshot, flat: Matrix3, lens: number): { place: XYZ; skew: XY } {
  const focal = (lens * Math.hypot(...pixels)) / FILM_DIAGONAL;
  const [east, north, origin] = [new Vector3(), new Vector3(), new Vector3()];
  new Matrix3(1 / focal, 0, 0, 0, 1 / focal, 0, 0, 0, 1).multiply(flat).extractBasis(east, north, origin);
  const up = east
    .clone()
    .cross(north)
    .setLength(Math.sqrt(east.length() * north.length()));
  const axes = new Matrix3().fromArray([...east, ...north, ...up]);
  return {
    place: origin.negate().applyMatrix3(axes.invert()).toArray(),
    skew: [Math.cos(east.angleTo(north)), Math.log(east.length() / north.length())],
  };
}

function projection(flat: Matrix3, [x, y, z]: XYZ, [width, height]: XY): Matrix4 {
  const toShares = new Matrix3(1 / width, 0, 0.5, 0, 1 / height, 0.5, 0, 0, 1).multiply(flat);
  const toShadow = new Matrix4(1, 0, -x / z, 0, 0, 1, -y / z, 0, 0, 0, -1 / z, 1, 0, 0, 0, 0);
  return new Matrix4().setFromMatrix3(toShares).multiply(toShadow);
}
