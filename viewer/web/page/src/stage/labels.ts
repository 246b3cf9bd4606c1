/** Where names go on the screen, so that none covers another. Those that matter most are placed first. */
import { Box } from "../geometry/box";
import { between, boundsOf, clamp, minus, type XY, type XYZ } from "../geometry/plane";
import { covers, type Ground } from "../table/ground";
import type { Area, Line, Mark, Pin } from "../table/rulings";
import { topAt } from "../table/slopes";
import { shortName, squadsOf } from "../table/squads";
import type { Unit } from "../table/state";
import { storeyOf } from "../table/storeys";
import type { View } from "./view";

export interface Label {
  text: string;
  look: string;
  box: Box;
  colour?: string;
  /** The name of the unit or squad that a tap on it picks. */
  unit?: string;
  isSquad?: boolean;
  /** Said after the name: how high it stands. */
  note?: string;
  /** The pixel that it names. */
  point: XY;
}

/**
 * `lifts` are the heights above the point at which it may stand, in pixels, best first.
 * Failing those, it may stand to the right or left, `aside` pixels away.
 */
type Wish = Omit<Label, "box" | "point"> & { at: XYZ; lifts: number[]; aside?: number };

/** The units, marks and handles that the user is working with. */
interface Emphasis {
  chosen?: string[];
  marks?: Mark[];
  handles?: { at: XYZ }[];
}

const MOST = 150;
/** As in style/overlay.css. A label is measured in the type that it is set in, or its end would be cut off. */
const FEATURE_FONT = 'italic 12px Georgia, "Times New Roman", serif';
/** The width of a base, in pixels. */
const LEAST_NUMBERED = 11;
const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

export function labelsOf(
  units: Unit[],
  ground: Ground,
  { chosen = [], marks = [], handles = [] }: Emphasis,
  view: View,
): Label[] {
  const forUnit = (unit: Unit): Wish => {
    const { name, colour, at, z, size } = unit;
    const clear = view.eye ? 4 : (size[0] / view.scale) * (view.above ? 0.5 : 0.25) + 5;
    const look = chosen.includes(name) ? "unit chosen" : chosen.length > 1 ? "unit other" : "unit";
    return {
      text: name,
      unit: name,
      note: heightNote([unit], ground),
      look,
      colour,
      at: [...at, z + size[2]],
      lifts: [clear + 17, -clear - 4],
      aside: clear + 2,
    };
  };
  const isChosen = ({ name, squad }: Unit) => chosen.includes(name) || (squad !== null && chosen.includes(squad));
  const seen = units.filter((unit) => !view.eye || isChosen(unit));
  const squads = [...squadsOf(view.eye ? [] : units)].map(([name, models]) => ({
    ...forSquad(name, models, ground, view),
    look: chosen.includes(name) ? "unit chosen" : chosen.length > 1 ? "unit other" : "unit",
  }));
  const named = view.eye ? [] : ground.features.filter(({ entry, is_part }) => entry.name && !is_part);
  const roomy = Math.max(...ground.size) / view.scale > 520;
  const wishes = [
    ...seen.filter(({ name }) => chosen.includes(name)).map(forUnit),
    ...squads.filter(({ text }) => chosen.includes(text)),
    ...marks.flatMap((mark) => (mark.type === "area" ? forArea(mark, view) : forMark(mark))),
    ...squads.filter(({ text }) => !chosen.includes(text)),
    ...seen.filter(({ name, squad }) => squad === null && !chosen.includes(name)).map(forUnit),
    ...(roomy ? named : []).map(
      ({ name, label_at }): Wish => ({ text: name, look: "feature", at: label_at, lifts: [9] }),
    ),
  ];

  const usualFont = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  const screen = new Box(0, 0, ...view.pixels);
  const keepClear = (at: XYZ, radius: number) => {
    const pixel = view.project(at);
    return pixel ? [new Box(...minus(pixel, [radius, radius]), 2 * radius, 2 * radius)] : [];
  };
  const taken = [
    new Box(screen.width - view.buttons[0], 0, ...view.buttons),
    ...marks.flatMap((mark) => (mark.type === "pin" ? keepClear(mark.at, 5) : [])),
    ...handles.flatMap(({ at }) => keepClear(at, 9)),
    ...seen
      .slice(0, MOST)
      .flatMap(({ at, z, size, squad }) =>
        keepClear([...at, z], view.eye ? 0 : (size[0] / view.scale) * (squad === null ? 0.2 : 0.4) + 1),
      ),
  ];
  const labels: Label[] = [];
  for (const { at, lifts, aside, ...label } of wishes) {
    const pixel = view.project(at);
    if (!pixel || !screen.holds(pixel) || labels.length >= MOST) continue;
    pen.font = label.look === "feature" ? FEATURE_FONT : usualFont;
    const width = Math.min(screen.width - 4, Math.ceil(pen.measureText(label.text + (label.note ?? "")).width) + 12);
    const boxes = (shifts: number[], heights: number[]) =>
      heights.flatMap((lift) =>
        shifts.map((shift) => new Box(clamp(pixel[0] + shift, 2, screen.width - width - 2), pixel[1] - lift, width)),
      );
    const further = lifts.map((lift) => lift + 18 * Math.sign(lift));
    const box = [
      ...boxes([-width / 2], lifts),
      ...(aside ? [...boxes([aside, -aside - width], [8, ...lifts]), ...boxes([-width / 2], further)] : []),
    ].find((box) => box.top >= 0 && box.top + box.height <= screen.height && !taken.some((other) => other.meets(box)));
    if (!box) continue;
    taken.push(box);
    labels.push({ ...label, box, point: pixel });
  }
  return view.eye ? labels : [...seen.flatMap((unit) => numberOn(unit, view)), ...labels];
}

/** A squad is named once, clear of all its models. */
function forSquad(name: string, models: Unit[], ground: Ground, view: View): Omit<Wish, "look"> {
  const { colour, size } = models[0] as Unit;
  const height = Math.max(...models.map(({ z }) => z));
  const at: XYZ = [...between(...boundsOf(models.map((model) => model.at))), height];
  const ends = models.flatMap(({ at, z, size }) => [view.project([...at, z]), view.project([...at, z + size[2]])]);
  const [low, high] = boundsOf(ends.filter((pixel) => pixel !== null));
  const [x, y] = view.project(at) ?? low;
  const clear = size[1] / view.scale / 2 + 4;
  return {
    text: name,
    unit: name,
    isSquad: true,
    note: heightNote(models, ground),
    colour,
    at,
    lifts: [y - low[1] + clear + 17, y - high[1] - clear],
    aside: Math.max(x - low[0], high[0] - x) + clear,
  };
}

function heightNote(models: Unit[], { slabs }: Ground): string {
  const storeys = new Set(models.flatMap((model) => storeyOf(slabs, model) ?? []));
  return storeys.size ? ` ↑${[...storeys].map((top) => Number(top.toFixed(1))).join(", ")}` : "";
}

/** A model's number in its squad is written on it, once it is large enough on the screen. */
function numberOn(unit: Unit, view: View): Label[] {
  const text = shortName(unit);
  const point = view.project([...unit.at, unit.z + unit.size[2] / 2]);
  if (!point || text === unit.name || unit.size[1] / view.scale < LEAST_NUMBERED) return [];
  return [{ text, look: "number", box: new Box(point[0] - 12, point[1] - 8, 24), point }];
}

/** An area is labelled only where its label fits inside it, as a template's die faces do. */
function forArea({ label, prisms }: Area, view: View): Wish[] {
  if (!label || label.length > 4) return [];
  const [low, high] = boundsOf(prisms.flatMap(({ polygons }) => polygons.flat(2)));
  const floor = prisms.find((prism) => covers(prism, between(low, high)));
  const roomy = Math.min(...minus(high, low)) / view.scale > 22;
  return floor && roomy
    ? [
        {
          text: label,
          look: "face",
          at: [...between(low, high), topAt(floor, between(low, high)) ?? floor.top],
          lifts: [8],
        },
      ]
    : [];
}

function forMark(mark: Line | Pin): Wish[] {
  if (!mark.label) return [];
  const label = { text: mark.label, look: `mark ${mark.tone}` };
  if (mark.type === "pin") return [{ ...label, at: mark.at, lifts: [30, -11], aside: 12 }];
  const half = (mark.points.length - 1) / 2;
  const [a, b] = [mark.points[Math.floor(half)], mark.points[Math.ceil(half)]];
  return a && b ? [{ ...label, at: [...between(a, b), (a[2] + b[2]) / 2], lifts: [9, 30, -11] }] : [];
}
