/** The page's state, and the way from a finger on the table to the present mode. */
import { EditMode } from "./modes/edit";
import { MeasureMode } from "./modes/measure";
import type { Display, Drag, Handle, Mode, Touch } from "./modes/mode";
import { MoveMode } from "./modes/move";
import { SightMode } from "./modes/sight";
import { TemplateMode } from "./modes/template";
import { Photos } from "./photo/photos";
import type { Hands, Stroke } from "./stage/gestures";
import { type Label, labelsOf } from "./stage/labels";
import { View } from "./stage/view";
import type { Ground } from "./table/ground";
import { distance, least, type XY, type XYZ } from "./table/plane";
import { Session } from "./table/session";
import type { Source } from "./table/source";
import type { Moved, State, Unit } from "./table/types";

/** How near a finger must come to something to touch it, in pixels. */
const FINGER = 22;
/** Good news goes by itself. Bad news stays until it is dismissed or put right. */
const GOOD_NEWS_MS = 3500;

export class App implements Hands {
  readonly session: Session;
  readonly view = new View(() => this.redraw());
  readonly photos = new Photos(this);
  readonly sight = new SightMode(this);
  readonly edit: EditMode;
  mode: Mode = this.sight;
  moved: Moved = {};
  notice: { words: string; tone: "good" | "bad" } | null = null;
  dialog: "menu" | "new" | "conflict" | null = null;
  sheet: "low" | "middle" | "high" = "middle";
  /** What is on the screen now, which is what a finger aims at. */
  display: Display = {};
  labels: Label[] = [];
  private readonly move = new MoveMode(this);
  private readonly template = new TemplateMode(this);
  private readonly measure = new MeasureMode(this);
  private frame = 0;

  constructor(
    readonly source: Source,
    state: State,
    private readonly render: (app: App) => void,
  ) {
    this.session = new Session(state, {
      changed: (table) => (table ? this.refresh() : this.redraw()),
      made: () => Object.assign(this, { notice: null }),
      refused: (words, kind) => (kind === "ChangedOnDiskError" ? this.open("conflict") : this.tell(words, "bad")),
    });
    this.edit = new EditMode(this);
    if (source.live) {
      if (this.blank || this.edit.drawing) this.enter(this.edit);
      void this.photos.recall();
      void this.session.follow();
    }
    this.redraw();
  }

  get state(): State {
    return this.session.state;
  }

  get ground(): Ground {
    return this.session.ground;
  }

  get blank(): boolean {
    return !this.ground.board && !this.ground.features.length && !this.state.scene.units.length;
  }

  get modes(): Mode[] {
    if (!this.source.live) return [this.sight, this.measure];
    return [this.sight, this.move, ...(this.ground.board ? [] : [this.template]), this.measure, this.edit];
  }

  /** The units where they are shown: one of them may be in the user's hand. */
  get units(): Unit[] {
    return this.state.scene.units.map((unit) => this.shown(unit));
  }

  unit(name: unknown): Unit | undefined {
    const unit = this.state.scene.units.find((unit) => unit.name === name);
    return unit && this.shown(unit);
  }

  enter(mode: Mode): void {
    this.mode = mode;
    this.view.leaveCloseUp();
    mode.enter?.();
    this.notice = null;
    if (this.sheet === "low") this.sheet = "middle";
    this.view.setAbove(this.view.above || mode === this.edit);
    this.refresh();
  }

  open(dialog: App["dialog"]): void {
    this.dialog = dialog;
    this.notice = null;
    this.redraw();
  }

  tell(words: string, tone: "good" | "bad"): void {
    const notice = { words, tone };
    this.notice = notice;
    const expire = () => {
      if (this.notice === notice) this.notice = null;
      this.redraw();
    };
    if (tone === "good") setTimeout(expire, GOOD_NEWS_MS);
    this.redraw();
  }

  async save(conflict: "overwrite" | "copy" | null = null): Promise<void> {
    this.open(null);
    if (await this.session.save(conflict)) this.tell(`Saved to ${this.state.file}`, "good");
  }

  /** Put the present mode's questions again. */
  refresh(): void {
    if (!this.modes.includes(this.mode)) this.mode = this.sight;
    this.mode.refresh?.();
    this.redraw();
  }

  redraw = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.display = this.mode.display();
      this.labels = labelsOf(this.units, this.ground, this.display, this.view);
      this.render(this);
    });
  };

  tap(pixel: XY): void {
    if (this.view.eye) return;
    const touch = this.touch(pixel);
    const handle = this.handleAt(pixel, touch);
    if (this.notice?.tone === "good") this.notice = null;
    if (handle?.tap) handle.tap();
    else this.mode.tap(touch);
    this.redraw();
  }

  grab(pixel: XY): Stroke | null {
    if (this.view.eye) return null;
    const touch = this.touch(pixel);
    const drag: Drag | null = this.handleAt(pixel, touch)?.drag?.(touch) ?? this.mode.grab(touch);
    const then = (_: unknown) => this.redraw();
    return (
      drag && {
        move: (to) => then(drag.move({ ...this.touch(to), unit: undefined })),
        end: () => then(drag.end?.()),
        cancel: () => then(drag.cancel?.()),
      }
    );
  }

  private shown(unit: Unit): Unit {
    const pose = Object.hasOwn(this.moved, unit.name) && this.moved[unit.name];
    if (!pose) return unit;
    const [x, y, z] = this.ground.on(pose.at);
    return { ...unit, at: [x, y], z: distance([x, y], unit.at) ? z : unit.z, facing: pose.facing ?? unit.facing };
  }

  private touch(pixel: XY): Touch {
    const ray = this.view.ray(pixel);
    const gap = (unit: Unit) => this.gap(pixel, middleOf(unit)) - unit.size[0] / 2 / this.view.scale;
    const label = this.labels.find(({ unit, box }) => unit && box.holds(pixel));
    const units = this.units;
    const unit = least(units, gap, 3) ?? this.unit(label?.unit) ?? least(units, gap, FINGER * 0.7);
    return { at: this.ground.under(ray), ray, unit };
  }

  /** The handle under a finger, unless a unit is nearer still. */
  private handleAt(pixel: XY, { unit }: Touch): Handle | undefined {
    const limit = Math.min(FINGER, unit ? this.gap(pixel, middleOf(unit)) + 6 : Infinity);
    return least(this.display.handles ?? [], ({ at }) => this.gap(pixel, at), limit);
  }

  private gap(pixel: XY, point: XYZ): number {
    return distance(pixel, this.view.project(point) ?? [Infinity, Infinity]);
  }
}

const middleOf = ({ at, z, size }: Unit): XYZ => [...at, z + size[2] / 2];
