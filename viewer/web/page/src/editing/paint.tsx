/** Paint a board's hexes, hexsides and roads. */
import type { App } from "../app";
import type { Display, Drag, Tool, Touch } from "../modes/mode";
import { sideColour } from "../stage/board";
import { colourOf } from "../stage/paints";
import { between, distance, pairs, stepped, type XY } from "../table/plane";
import type { Stroke } from "../table/session";
import type { Hex, Mark } from "../table/types";
import { Button } from "../ui/controls";
import { titled } from "../ui/words";

/** A hex is at one level, so each of these takes the other's place. Other kinds add up. */
const LEVELS = ["slope", "hilltop"];
const PROMPTS = {
  hexes: "Tap hexes, or drag across them. Tap again to take the terrain off.",
  hexsides: "Tap the side between two hexes, or drag along sides. Tap again to take the mark off.",
  roads: "Drag from hex to hex, or tap one and then its neighbour.",
};

export class PaintTool implements Tool {
  layer: keyof typeof PROMPTS = "hexes";
  /** Null rubs out. */
  private kind: string | null = null;
  private stroke: XY[] = [];
  /** Where a road being tapped out has got to. */
  private roadEnd: Hex | undefined;

  constructor(private readonly app: App) {}

  private get kinds(): string[] {
    const { board } = this.app.ground;
    return { hexes: board?.hex_kinds, hexsides: board?.hexside_kinds, roads: ["road"] }[this.layer] ?? [];
  }

  start(layer: PaintTool["layer"]): void {
    this.layer = layer;
    this.kind = this.kinds[0] ?? null;
  }

  tap({ at }: Touch): void {
    const { ground } = this.app;
    if (!ground.holds(at)) return;
    const from = this.layer === "roads" && this.kind ? this.roadEnd : undefined;
    const hex = ground.hexNear(at);
    this.roadEnd = hex?.name === from?.name ? undefined : hex;
    void this.commit(from && hex ? [from.centre, hex.centre] : [at]);
  }

  grab({ at }: Touch): Drag {
    this.stroke = [at];
    this.roadEnd = undefined;
    return { move: ({ at }) => this.stroke.push(at), end: () => this.commit(this.stroke), cancel: () => this.clear() };
  }

  clear(): void {
    [this.stroke, this.roadEnd] = [[], undefined];
  }

  display(): Display {
    const { ground } = this.app;
    const pin = (point: XY): Mark => ({ type: "pin", at: ground.on(point), tone: "draft" });
    const end = this.layer === "roads" && this.kind && this.roadEnd ? [pin(this.roadEnd.centre)] : [];
    return { marks: [{ type: "line", points: this.stroke.map((point) => ground.on(point)), tone: "draft" }, ...end] };
  }

  panel() {
    const colour = this.layer === "hexsides" ? sideColour : colourOf;
    const choose = (kind: string | null) => {
      this.kind = kind;
      this.clear();
    };
    return (
      <>
        <div class="row scrolling">
          <Button icon="delete" label="Rub out" on={!this.kind} act={() => choose(null)} />
          {this.kinds.map((kind) => (
            <Button
              key={kind}
              icon="hexes"
              tint={colour(kind)}
              label={titled(kind)}
              on={kind === this.kind}
              act={() => choose(kind)}
            />
          ))}
        </div>
        <p class="prompt">{PROMPTS[this.layer]}</p>
      </>
    );
  }

  private async commit(path: XY[]): Promise<void> {
    const { ground, session } = this.app;
    const points = stepped(path, ground.inch / 3).filter((point) => ground.holds(point));
    const strokes = { hexes: this.hexStrokes, hexsides: this.sideStrokes, roads: this.roadStrokes }[this.layer](points);
    if (strokes.length) await session.paint(strokes);
    if (this.stroke === path) this.stroke = [];
    this.app.redraw();
  }

  private hexStrokes = (points: XY[]): Stroke[] =>
    [...new Set(this.hexesUnder(points))].map(({ name, terrain }) => {
      const rivals = LEVELS.includes(this.kind ?? "") ? LEVELS.filter((level) => level !== this.kind) : [];
      return {
        paint: name,
        kinds: this.painted(
          terrain.filter((kind) => !rivals.includes(kind)),
          points,
        ),
      };
    });

  private sideStrokes = (points: XY[]): Stroke[] => {
    const { ground } = this.app;
    const sides = new Map<string, [string, string]>();
    for (const point of points) {
      const hex = ground.hexNear(point) as Hex;
      const other = ground.hexNear(point, hex);
      // A finger passing a corner brushes the third side there, so a drag must come near a side's middle.
      const reach = (ground.board?.hex_size ?? 0) * (points.length > 1 ? 0.2 : 0.5);
      if (!other || distance(point, between(hex.centre, other.centre)) > reach) continue;
      sides.set([hex.name, other.name].sort().join(), [hex.name, other.name]);
    }
    return [...sides].map(([key, paint]) => {
      const marks = ground.board?.hexsides.filter((side) => side.between.toSorted().join() === key) ?? [];
      return {
        paint,
        kinds: this.painted(
          marks.map(({ kind }) => kind),
          points,
        ),
      };
    });
  };

  private roadStrokes = (points: XY[]): Stroke[] => {
    const hexes = this.hexesUnder(points).map(({ name }) => name);
    const road = [...hexes.slice(0, 1), ...pairs(hexes).flatMap(([a, b]) => (a === b ? [] : [b]))];
    if (this.kind) return road.length > 1 ? [{ road }] : [];
    const paved = new Set(this.app.ground.board?.roads.flatMap((each) => each.hexes));
    return [...new Set(road)].filter((hex) => paved.has(hex)).map((hex) => ({ unroad: [hex] }));
  };

  private hexesUnder(points: XY[]): Hex[] {
    return points.flatMap((point) => this.app.ground.hexNear(point) ?? []);
  }

  /** What a place holds after the brush has been over it. A single tap on what is already there takes it off. */
  private painted(held: string[], points: XY[]): string[] {
    const others = held.filter((kind) => kind !== this.kind);
    if (!this.kind) return [];
    return points.length === 1 && others.length < held.length ? others : [...others, this.kind];
  }
}
