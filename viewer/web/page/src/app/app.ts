/** The page's state, and the way from a finger on the table to the present mode. */

import { Session } from "../client/session";
import { type Source, UNREACHABLE } from "../client/source";
import { distance, type XY } from "../geometry/plane";
import { Photos } from "../photo/photos";
import type { Hands, PixelDrag } from "../stage/gestures";
import { type Label, labelsOf } from "../stage/labels";
import { View } from "../stage/view";
import type { Ground } from "../table/ground";
import { plainRefusal } from "../table/refusals";
import { haveNamesMoved, type Moved, type State, type Unit } from "../table/state";
import type { Display, Drag, Mode } from "./mode";
import { handleAt, tapAt, touchAt } from "./picking";

/** Good news goes by itself. Bad news stays until it is dismissed or put right. */
const GOOD_NEWS_MS = 3500;

export class App implements Hands {
  readonly session: Session;
  readonly view = new View(() => this.redraw());
  readonly photos = new Photos(this);
  /** The mode in use. `start` chooses the first. */
  mode!: Mode;
  moved: Moved = {};
  notice: { words: string; tone: "good" | "bad" } | null = null;
  dialog: "menu" | "new" | "layouts" | "conflict" | null = null;
  /** What will take the table's place if the user says so. The question is shown over any dialog. */
  replacement: (() => unknown) | null = null;
  sheet: "low" | "middle" | "high" = "middle";
  /** What is on the screen now, which is what a finger aims at. */
  display: Display = {};
  labels: Label[] = [];
  private allModes: Mode[] = [];
  private frame = 0;

  constructor(
    readonly source: Source,
    state: State,
    private readonly render: () => void,
  ) {
    this.session = new Session(state, {
      changed: (before) => (before ? this.follow(before) : this.redraw()),
      made: () => Object.assign(this, { notice: null }),
      refused: (words, kind) =>
        kind === "ChangedOnDiskError" ? this.open("conflict") : this.tell(plainRefusal(words, kind), "bad"),
    });
  }

  /** Open the page in the first of these modes. They are made after the app, since each of them holds it. */
  start(modes: [Mode, ...Mode[]]): void {
    this.allModes = modes;
    this.mode = modes[0];
    if (this.source.live) {
      void this.photos.recall();
      void this.session.follow();
      this.passOnNotice();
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
    return this.allModes.filter((mode) => mode.offered?.() ?? true);
  }

  /** The units where they are shown: one of them may be in the user's hand. */
  get units(): Unit[] {
    return this.state.scene.units.map((unit) => this.shown(unit));
  }

  unit(name: unknown): Unit | undefined {
    const unit = this.state.scene.units.find((unit) => unit.name === name);
    return unit && this.shown(unit);
  }

  /** The unit of that name, or the models of that squad. */
  models(name: string | undefined): Unit[] {
    const named = this.state.scene.units.filter((unit) => unit.name === name || unit.squad === name);
    return named.map((unit) => this.shown(unit));
  }

  enter(mode: Mode): void {
    this.mode = mode;
    this.view.leaveCloseUp();
    mode.enter?.();
    this.notice = null;
    if (this.sheet === "low") this.sheet = "middle";
    // This also leaves the eye view.
    this.view.setAbove(this.view.above);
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
    if (tone === "bad" && this.sheet === "low") this.sheet = "middle";
    const expire = () => {
      if (this.notice === notice) this.notice = null;
      this.redraw();
    };
    if (tone === "good") setTimeout(expire, GOOD_NEWS_MS);
    this.redraw();
  }

  async save(conflict: "overwrite" | "copy" | null = null): Promise<void> {
    this.open(null);
    if (this.state.seat) return this.tell("The host keeps each edit as it is made.", "good");
    if (await this.session.save(conflict)) this.tell(`Saved to ${this.state.file}`, "good");
  }

  /** Do something that takes the table's place for everyone. It asks first, unless no work would go. */
  replaceTable(act: () => unknown): void {
    if (this.blank || (this.state.saved && !this.state.seat)) {
      act();
    } else {
      this.replacement = act;
      this.redraw();
    }
  }

  private follow(before: State): void {
    if (this.notice?.words === UNREACHABLE) this.notice = null;
    if (this.state.notice !== before.notice) this.passOnNotice();
    if (haveNamesMoved(before, this.state)) {
      for (const mode of this.allModes) if (!mode.usesIdentities) mode.clear();
    }
    this.refresh();
  }

  private passOnNotice(): void {
    if (this.state.notice) this.notice = { words: this.state.notice, tone: "good" };
  }

  /** Put the present mode's questions again. */
  refresh(): void {
    if (!this.modes.includes(this.mode)) this.mode = this.modes[0] as Mode;
    this.mode.refresh?.();
    this.redraw();
  }

  redraw = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.photos.followTable();
      this.display = this.mode.display();
      this.labels = labelsOf(this.units, this.ground, this.display, this.view);
      this.render();
    });
  };

  tap(pixel: XY, isRepeat: boolean): void {
    if (this.view.eye) return;
    const touch = { ...tapAt(this, pixel), isRepeat };
    const handle = handleAt(this, pixel, touch);
    if (this.notice?.tone === "good") this.notice = null;
    if (handle?.tap) handle.tap();
    else this.mode.tap(touch);
    this.redraw();
  }

  grab(pixel: XY): PixelDrag | null {
    if (this.view.eye) return null;
    const touch = touchAt(this, pixel);
    const drag: Drag | null = handleAt(this, pixel, touch)?.drag?.(touch) ?? this.mode.grab(touch);
    const then = (_: unknown) => this.redraw();
    return (
      drag && {
        move: (to) => then(drag.move({ ...touchAt(this, to), unit: undefined, squad: undefined })),
        end: () => then(drag.end?.()),
        cancel: () => then(drag.cancel?.()),
      }
    );
  }

  private shown(unit: Unit): Unit {
    const pose = Object.hasOwn(this.moved, unit.name) && this.moved[unit.name];
    if (!pose) return unit;
    const [x, y, z] = this.ground.on(pose.at);
    return {
      ...unit,
      at: [x, y],
      z: distance([x, y], unit.at) ? (pose.z ?? z) : unit.z,
      facing: pose.facing ?? unit.facing,
    };
  }
}
