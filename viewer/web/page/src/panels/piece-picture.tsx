/** A small picture of a kit's piece, from above its front. It is only a likeness, drawn from the back forwards. */
import { between, boundsOf, inside, minus, pairs, plus, times, turned, type XY } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Keys } from "../table/keys";
import { partsOf, pointsOf } from "../table/outlines";

/** A flat patch of colour on the picture. `shade` is the share of its light that it loses. */
interface Patch {
  points: XY[];
  colour: string;
  shade?: number;
}

/** The piece is turned by this much, so that its front and one side show. */
const TURN = 205;
const [FORESHORTENING, RISE] = [0.55, 0.8];
const RUIN_STOREY_INCHES = 3;

export function PiecePicture({ kind, entry, ground }: { kind: string; entry: Keys; ground: Ground }) {
  const patches = kind === "ruin" ? ruin(entry, ground) : feature(kind, entry, ground);
  const [low, high] = boundsOf(patches.flatMap(({ points }) => points));
  // A small piece is drawn small, though not to scale.
  const side = Math.max(...minus(high, low).map((length, axis) => length * (1 + axis / 2)), 7 * ground.inch) * 1.06;
  const size: XY = [side, side / 1.5];
  return (
    <svg class="piece" viewBox={[...minus(between(low, high), times(size, 0.5)), ...size].join(" ")} aria-hidden="true">
      {patches.map(({ points, colour, shade = 0 }, n) => (
        <path
          key={n}
          d={`M${points.join("L")}Z`}
          style={{ color: `color-mix(in srgb, ${colour}, #000 ${shade * 100}%)` }}
        />
      ))}
    </svg>
  );
}

function feature(name: string, entry: Keys, ground: Ground): Patch[] {
  const { scenery } = ground.palette;
  const kind = ground.kindNamed(name);
  const outline = (contour: number) => pointsOf(partsOf(entry, contour)[0]?.shape ?? []);
  if (!kind) return [];
  if (kind.form === "contours") {
    return (entry.contours as unknown[]).flatMap((_, n) => {
      const colour = `color-mix(in srgb, ${scenery.grass}, ${scenery.upland} ${Math.min(100, 25 + 30 * n)}%)`;
      return block(outline(n), n * ground.inch, (n + 1) * ground.inch, scenery.earth, colour);
    });
  }
  const height = (entry.height as number | undefined) ?? kind.height;
  if (kind.form === "strip") {
    const width = (entry.width as number | undefined) ?? kind.width;
    return backFirst(pairs(outline(0))).flatMap((leg) => block(band(leg, width), 0, height, kind.colour, kind.colour));
  }
  if (kind.look === "trees") return [flat(outline(0), 0, scenery.grass), ...trees(outline(0), height, ground)];
  return block(outline(0), 0, height, kind.look === "house" ? scenery.plaster : kind.colour, kind.colour);
}

function ruin(entry: Keys, ground: Ground): Patch[] {
  const { plaster, window, earth, upland } = ground.palette.scenery;
  const base = pointsOf(partsOf(entry, 0)[0]?.shape ?? []) as [XY, XY, XY, XY];
  const [southWest, southEast, northEast, northWest] = base;
  const storey = (entry.storey_height as number | undefined) ?? RUIN_STOREY_INCHES * ground.inch;
  const levels = Array.from({ length: (entry.storeys as number | undefined) ?? 2 }, (_, n) => n * storey);
  const wall = (a: XY, b: XY): Patch[] => [
    upright(a, b, 0, levels.length * storey, plaster),
    ...(entry.windows === false ? [] : levels).flatMap((z) =>
      [0.2, 0.65].map((at) =>
        upright(between(a, b, at), between(a, b, at + 0.15), z + storey / 3, z + storey / 1.5, window),
      ),
    ),
  ];
  const floor = [southWest, southEast, between(southEast, northEast), between(southWest, northWest)];
  return [
    flat(base, 0, upland),
    ...wall(southEast, southWest),
    ...wall(southWest, northWest),
    ...levels.slice(1).map((z) => flat(floor, z, earth)),
    ...(entry.walls === "U" ? wall(southEast, northEast) : []),
  ];
}

function trees(outline: XY[], height: number, ground: Ground): Patch[] {
  const { dark_leaves, light_leaves } = ground.palette.scenery;
  const [low, high] = boundsOf(outline);
  const size = minus(high, low);
  // A sunflower's spiral, which is even and has no rows.
  const spots = Array.from({ length: 14 }, (_, n) => {
    const [x, y] = turned([0, 0.42 * Math.sqrt(n / 14)], n * 137.5);
    return [plus(between(low, high), [x * size[0], y * size[1]])];
  });
  const spread = Math.max(...size) / 9;
  return backFirst(spots.filter(([spot]) => inside(spot as XY, [outline]))).flatMap(([spot]) => {
    const [foot, tip] = [seen(spot as XY, 0), seen(spot as XY, height)];
    return [
      { points: [tip, foot, plus(foot, [-spread, -spread / 4])], colour: light_leaves, shade: 0.15 },
      { points: [tip, foot, plus(foot, [spread, -spread / 4])], colour: dark_leaves },
    ];
  });
}

function block(outline: XY[], bottom: number, top: number, sides: string, lid: string): Patch[] {
  const walls = backFirst(pairs(outline, true)).map(([a, b]) => upright(a, b, bottom, top, sides));
  return [...walls, flat(outline, top, lid)];
}

function flat(outline: XY[], z: number, colour: string): Patch {
  return { points: outline.map((point) => seen(point, z)), colour };
}

/** A wall is the darker the more it is turned from the viewer. */
function upright(a: XY, b: XY, bottom: number, top: number, colour: string): Patch {
  const [across, away] = turned(minus(b, a), TURN);
  const shade = 0.08 + (0.28 * Math.abs(away)) / (Math.hypot(across, away) || 1);
  return { points: [seen(a, bottom), seen(b, bottom), seen(b, top), seen(a, top)], colour, shade };
}

function band([a, b]: [XY, XY], width: number): XY[] {
  const along = minus(b, a);
  const aside = times(turned(along, 90), width / 2 / (Math.hypot(...along) || 1));
  return [plus(a, aside), plus(b, aside), minus(b, aside), minus(a, aside)];
}

function backFirst<Points extends XY[]>(things: Points[]): Points[] {
  const nearness = (points: Points) => points.reduce((sum, point) => sum + seen(point, 0)[1], 0);
  return things.toSorted((a, b) => nearness(a) - nearness(b));
}

function seen(point: XY, z: number): XY {
  const [x, y] = turned(point, TURN);
  return [x, -y * FORESHORTENING - z * RISE];
}
