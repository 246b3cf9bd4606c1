/** Paint a board's hexes, hexsides and roads. */

import type { App } from "../app/app";
import type { Display, Drag, Tool, Touch } from "../app/mode";
import { stepped, type XY } from "../geometry/plane";
import { BRUSHES } from "../table/painting";
import type { Mark } from "../table/rulings";
import type { Hex } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";

const PROMPTS = {
  hexes: "Tap hexes, or drag across them. Tap again to take the terrain off.",
  hexsides: "Tap the side between two hexes, or drag along sides. Tap again to take the mark off.",
  roads: "Drag from hex to hex, or tap one and then its neighbour.",
};

export class PaintTool implements Tool {
  layer: keyof typeof BRUSHES = "hexes";
  /** Null rubs out. */
  private kind: string | null = null;
  private stroke: XY[] = [];
  /** Where a road being tapped out has got to. */
  private roadEnd: Hex | undefined;

  constructor(private readonly app: App) {}

  /** The kinds that this layer may hold, each with its colour. */
  private get paints(): [kind: string, colour: string | undefined][] {
    const { board, palette, kinds } = this.app.ground;
    if (!board) return [];
    if (this.layer === "hexes") return Object.keys(board.hex_looks).map((kind) => [kind, palette.hexes[kind]]);
    if (this.layer === "hexsides") return board.hexside_kinds.map((kind) => [kind, palette.hexsides[kind]]);
    // A board has one sort of road, which is offered as the first kind that looks like one.
    const track = kinds.find(({ look }) => look === "track");
    return track ? [[track.name, track.colour]] : [];
  }

  start(layer: PaintTool["layer"]): void {
    this.layer = layer;
    this.kind = this.paints[0]?.[0] ?? null;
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
    const choose = (kind: string | null) => {
      this.kind = kind;
      this.clear();
    };
    return (
      <>
        <div class="row scrolling">
          <Button icon="delete" label="Rub out" on={!this.kind} act={() => choose(null)} />
          {this.paints.map(([kind, colour]) => (
            <Button
              key={kind}
              icon="hexes"
              tint={colour}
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
    const strokes = BRUSHES[this.layer](ground, points, this.kind);
    if (strokes.length) await session.paint(strokes);
    if (this.stroke === path) this.stroke = [];
    this.app.redraw();
  }
}
