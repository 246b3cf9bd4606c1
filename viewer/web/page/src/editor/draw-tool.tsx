/** Draw a feature: corner by corner, freehand, or as a box or oval. */

import type { App } from "../app/app";
import type { Display, Drag, Handle, Tool, Touch } from "../app/mode";
import { FINGER } from "../app/picking";
import { between, distance, least, minus, type XY } from "../geometry/plane";
import { closedUp, closingReach, simplified } from "../geometry/strokes";
import { TracingChoice } from "../panels/photo-buttons";
import { covers } from "../table/ground";
import type { Keys } from "../table/keys";
import { isWatercourse, type Kind, type Look } from "../table/kinds";
import { boxFromCorner, type Outline, pointsOf, replacing, type Shape, valueAt, withHole } from "../table/outlines";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Measure } from "../widgets/fields";
import type { Editor, Hole } from "./contracts";
import { ShellFields, SideChoice, sidesOf } from "./entry-fields";
import { TagPicker } from "./tag-picker";

/** The ways to draw an area. */
const MANNERS = ["outline", "box", "oval"] as const;
type Manner = (typeof MANNERS)[number];
const USUAL_MANNERS: Partial<Record<Look, Manner>> = {
  house: "box",
  shell: "box",
  slab: "box",
  border: "box",
  cloud: "oval",
};
/** Taps nearer together than this many pixels are one corner. */
const SAME_CORNER = 3;
const DRAFT = "crestline draft";

export class DrawTool implements Tool {
  points: XY[] = [];
  private hole: Hole | null = null;
  private manner: Manner = "outline";
  /** The keys of the next entry, other than its shape. */
  private keys: Keys = {};
  private kindName = "";
  private sending = false;

  constructor(
    private readonly app: App,
    private readonly editor: Editor,
  ) {
    const draft = app.source.live && JSON.parse(sessionStorage.getItem(DRAFT) ?? "null");
    if (draft?.file === app.state.file && app.ground.kindNamed(draft.tool.kindName)) Object.assign(this, draft.tool);
  }

  /** The kind given to `start`. It is looked up afresh, since its defaults change with the table's units. */
  get kind(): Kind {
    return this.app.state.kinds[this.kindName] as Kind;
  }

  /** Roads, rivers and walls are drawn along their middles. */
  private get isPath(): boolean {
    return this.kind.form === "strip";
  }

  /** Two corners make a box, but a third shows that the user is going round them all. */
  private get isOutline(): boolean {
    return this.manner === "outline" || this.points.length > 2;
  }

  private get shape(): Shape | null {
    const { points, manner } = this;
    const [first, second] = points;
    if (this.isOutline) return points.length >= (this.isPath ? 2 : 3) ? points : null;
    if (!first || !second) return null;
    const { ground } = this.app;
    if (this.kind.form === "box") {
      const { centre, size, facing } = boxFromCorner(first, second);
      return { centre: ground.tidied(centre), size: ground.tidied(size), ...(facing ? { facing } : {}) };
    }
    const size = ground.tidied(minus(second, first).map(Math.abs) as XY);
    return { centre: ground.tidied(between(first, second)), size, ...(manner === "oval" ? { shape: manner } : {}) };
  }

  start(kind: Kind, hole: Hole | null): void {
    this.kindName = kind.name;
    this.hole = hole;
    this.keys = kind.base ? { base: kind.base } : kind.look === "border" ? { side: sidesOf(this.app)[0] } : {};
    this.manner = USUAL_MANNERS[kind.look] ?? "outline";
  }

  tap({ at, isRepeat }: Touch): void {
    const { app, kind, points } = this;
    if (kind.form === "point") {
      if (!isRepeat) void app.session.add(kind.name, { at: app.ground.place(at) });
      return;
    }
    const last = points.at(-1);
    const isStutter = last ? distance(last, at) < SAME_CORNER * app.view.scale : isRepeat;
    if (isStutter || this.sending) return;
    const takesTwo = this.manner === "oval" || kind.form === "box";
    this.keep([...points.slice(0, takesTwo ? 1 : undefined), this.snapped(at)]);
    if (takesTwo) void this.confirm();
  }

  grab({ at: start }: Touch): Drag | null {
    if (this.kind.form === "point") return null;
    const before = this.points;
    const stroke = [start];
    const pixel = this.app.view.scale;
    const corners = (points: XY[]) => simplified(points, 2 * pixel).map((point) => this.snapped(point));
    return {
      move: ({ at }) => {
        stroke.push(at);
        this.points = this.manner === "outline" ? [...before, ...corners(stroke)] : [start, at];
      },
      end: () => {
        const whole = this.manner === "outline" && !before.length;
        this.keep(whole && !this.isPath ? corners(closedUp(stroke, 10 * pixel)) : this.points);
        if (whole || this.manner !== "outline") void this.confirm();
      },
      cancel: () => this.keep(before),
    };
  }

  /** If the server refuses the shape it stays on the plan, to be put right. */
  confirm = async (): Promise<void> => {
    const { shape, app } = this;
    if (!shape || this.sending) return;
    this.sending = true;
    const made = await this.send(shape);
    this.sending = false;
    if (made) {
      this.keep([]);
      if (this.hole) this.editor.clear();
    }
    app.redraw();
  };

  clear = (): void => this.keep([]);
  erase = (): void => this.keep(this.points.slice(0, -1));

  display(): Display {
    const { app, points, shape } = this;
    const drawn = shape ? pointsOf(shape) : points;
    const line = shape && !this.isPath ? [...drawn, ...drawn.slice(0, 1)] : drawn;
    const closing = this.isPath ? points.length - 1 : 0;
    const reach = Math.min(FINGER, closingReach(points) / app.view.scale);
    const handles = points.map((point, n): Handle => {
      const move = ({ at }: Touch) => this.keep(this.points.with(n, this.snapped(at)));
      const closes = n === closing && shape && this.isOutline;
      return {
        at: app.ground.on(point),
        look: closes ? "chosen" : "corner",
        reach,
        drag: () => ({ move }),
        ...(closes ? { tap: this.confirm } : {}),
      };
    });
    return {
      marks: [{ type: "line", points: line.map((point) => app.ground.on(point)), tone: "draft" }],
      handles,
      wantsPlace: true,
      tracing: { lift: app.photos.foot ? 0 : this.height() },
    };
  }

  panel() {
    const { app, kind } = this;
    const choose = (manner: Manner) => {
      this.manner = manner;
      this.clear();
    };
    const change = (keys: Keys) => Object.assign(this.keys, keys);
    const size = (key: "height" | "width" | "base", label = titled(key)) => {
      const set = (value: unknown) => change({ [key]: key === "base" ? (value ?? kind.base) : value });
      return (
        !!kind[key] && !kind.is_bridge && <Measure label={label} value={this.keys[key]} usual={kind[key]} set={set} />
      );
    };
    return (
      <>
        <p class="prompt">{this.prompt()}</p>
        {this.points.length ? (
          <div class="row">
            <Button icon="tick" label="Finish" primary disabled={!this.shape} act={this.confirm} />
            <Button icon="undo" label="Back" act={this.erase} />
            <Button icon="close" label="Cancel" act={this.clear} />
          </div>
        ) : (
          <div class="row">
            {(kind.form === "area" || kind.form === "contours") &&
              MANNERS.map((manner) => (
                <Button key={manner} label={titled(manner)} on={manner === this.manner} act={() => choose(manner)} />
              ))}
            {kind.base ? size("base", "Underside at") : size("height")}
            {size("width")}
            {kind.look === "shell" && <ShellFields entry={this.keys} change={change} />}
            {kind.look === "border" && <SideChoice app={app} entry={this.keys} change={change} />}
          </div>
        )}
        {kind.takes_tags && kind.form !== "contours" && !this.hole && (
          <TagPicker offered={app.state.policy.terrain_tags} value={this.keys.tags} set={(tags) => change({ tags })} />
        )}
        {this.height() > 0 && <TracingChoice app={app} />}
      </>
    );
  }

  private prompt(): string {
    const { kind, hole } = this;
    const thing = hole ? "hole" : kind.name;
    if (kind.form === "point") return `Tap where the ${thing} is.`;
    if (kind.form === "box") return `Tap the ${thing}'s walled corner and then the opposite one, or drag between them.`;
    if (this.manner === "box")
      return `Drag across the ${thing}. Or tap two opposite corners, or all of them, and Finish.`;
    if (this.manner === "oval") return `Drag across the ${thing}, or tap two opposite corners.`;
    if (this.isPath) {
      const way = isWatercourse(kind) ? ", downstream" : "";
      return `Draw along the middle of the ${thing}${way}, or tap its bends.`;
    }
    const stacking = kind.form === "contours" && !hole ? ` Draw inside a ${thing} to stack a contour on it.` : "";
    return `Draw round the ${thing}, or tap its corners.${stacking}`;
  }

  private height(): number {
    const { kind } = this;
    if (kind.form === "contours") return this.hole ? 0 : this.app.state.scene.contour_height;
    return kind.is_bridge ? 0 : Number(this.keys.height) || kind.height;
  }

  private keep(points: XY[]): void {
    this.points = points;
    const { kindName, manner, keys } = this;
    const tool = { kindName, manner, keys, points: this.hole ? [] : points };
    sessionStorage.setItem(DRAFT, JSON.stringify({ file: this.app.state.file, tool }));
  }

  /** A path that ends near the table's edge is taken to it, so that no gap is left to slip through. */
  private snapped(point: XY): XY {
    const { ground, view } = this.app;
    const near = (value: number, side: number) =>
      least([0, side], (edge) => Math.abs(edge - value), 6 * view.scale) ?? value;
    const [x, y] = ground.tidied(point);
    return this.isPath ? [near(x, ground.size[0]), near(y, ground.size[1])] : [x, y];
  }

  private send(shape: Shape): Promise<boolean> {
    const { session } = this.app;
    if (this.hole) {
      const { feature, address } = this.hole;
      const outline = withHole(valueAt(feature.entry, address) as Outline, shape);
      return session.change(feature, replacing(feature.entry, address, outline));
    }
    if (this.kind.form === "contours") return this.stack(shape);
    return session.add(this.kind.name, { [this.isPath ? "path" : "outline"]: shape, ...this.keys });
  }

  /** A contour goes on the highest one that holds most of it: as that hill's next, or else as a second peak. */
  private stack(shape: Shape): Promise<boolean> {
    const { session, ground } = this.app;
    const points = pointsOf(shape);
    const floor = ground.floors.find(
      (prism) => points.filter((point) => covers(prism, point)).length * 2 > points.length,
    );
    const hill = floor && ground.features.find(({ prisms }) => prisms.includes(floor));
    if (!hill) return session.add(this.kind.name, { contours: [shape] });
    const { contours, level = 1 } = hill.entry as Keys & { contours: Outline[]; level?: number };
    const above = hill.prisms.indexOf(floor) + 1;
    if (above < contours.length) return session.add(this.kind.name, { level: level + above, contours: [shape] });
    return session.change(hill, { contours: [...contours, shape] });
  }
}
