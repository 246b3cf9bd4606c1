/** The reach of a unit or a squad, the cost of a path dragged from it, and the quickest way to a spot. */

import type { App } from "../app/app";
import type { Display, Drag, Handle, Mode, Touch } from "../app/mode";
import { Asker } from "../client/asker";
import { middleOf, minus, plus, stepped, type XY, type XYZ } from "../geometry/plane";
import { simplified } from "../geometry/strokes";
import { Roster } from "../panels/roster";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import { type Keys, same } from "../table/keys";
import type { Move } from "../table/rulings";
import type { Place } from "../table/state";
import { storeyOf, storeysAt } from "../table/storeys";
import { counted, measured } from "../table/words";
import { Button } from "../widgets/button";
import { Facts, Hint } from "../widgets/text";
import type { SightMode } from "./sight";

export class MoveMode implements Mode {
  readonly name = "Move";
  /** The name of a unit or a squad. */
  private mover: string | undefined;
  private moves = 1;
  /** Waypoints after the start; or, for the quickest way, only the goal. */
  private path: Place[] = [];
  private quickest = false;
  /** The height at which the path ends, once the user has chosen among the storeys there. */
  private endHeight: number | undefined;
  private weakBridges = false;
  private readonly reach: Asker;
  private readonly cost: Asker<Move>;

  constructor(
    private readonly app: App,
    private readonly sight: SightMode,
  ) {
    [this.reach, this.cost] = [new Asker(app), new Asker(app)];
  }

  offered(): boolean {
    return this.app.source.live;
  }

  tap({ unit, squad, at }: Touch): void {
    const { ground } = this.app;
    if (unit || !ground.holds(at)) this.choose(squad ?? unit?.name);
    else if (this.mover !== undefined) this.routeTo(ground.place(at));
  }

  /** A squad's path is that of its middle, wherever its name was taken hold of. */
  grab({ unit, squad, at: held }: Touch): Drag | null {
    if (!unit) return null;
    const { app } = this;
    const name = squad ?? unit.name;
    if (name !== this.mover) this.choose(name);
    const start = middleOf(app.models(name).map(({ at }) => at));
    const offset: XY = squad === undefined ? [0, 0] : minus(start, held);
    const stroke = [start];
    return {
      move: ({ at }) => {
        stroke.push(app.ground.within(plus(at, offset)));
        this.follow(this.waypoints(stroke), false);
      },
      cancel: () => this.follow([], false),
    };
  }

  /** Carry on with the unit that was looking. */
  enter(): void {
    const { observer } = this.sight;
    if (observer !== undefined && observer !== this.mover) this.choose(observer);
  }

  clear = (): void => this.choose(undefined);

  refresh(): void {
    if (!this.app.models(this.mover).length) this.mover = undefined;
    const { mover } = this;
    if (mover === undefined) this.reach.clear();
    else this.reach.ask("reach", { unit: mover, moves: this.moves, ...this.daring });
    this.follow(mover === undefined ? [] : this.path, this.quickest);
  }

  display(): Display {
    const { ground } = this.app;
    if (this.mover === undefined) return {};
    const handles = this.path.map((place, n): Handle => {
      const move = ({ at }: Touch) => this.follow(this.path.with(n, ground.place(at)), this.quickest);
      return { at: ground.on(place), look: n + 1 < this.path.length ? "corner" : "end", drag: () => ({ move }) };
    });
    // Beside a path, the label of a ring would be read as the path's price.
    const reach = this.reach.marks.filter(({ type }) => type !== "pin" || !this.path.length);
    return {
      marks: [...reach, ...this.cost.marks],
      handles: ground.board && !this.quickest ? [] : handles,
      chosen: [this.mover],
      wantsPlace: true,
    };
  }

  panel() {
    const { mover } = this;
    if (mover === undefined) {
      return (
        <>
          <Hint icon="move" title="Who is moving?">
            Tap a unit to see its reach, or drag a path from it to see what that costs.
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    if (this.path.length) return this.ruling(mover);
    const showReach = (moves: number) => {
      this.moves = moves;
      this.refresh();
    };
    return (
      <>
        <Hint icon="move" title={`Where is ${mover} going?`}>
          Drag a path from it, or tap a place for the quickest way.
        </Hint>
        <div class="row even">
          <span class="caption">Reach in</span>
          {[1, 2, 3].map((n) => (
            <Button key={n} label={counted(n, "move")} on={n === this.moves} act={() => showReach(n)} />
          ))}
          <Button icon="zoom" label="Close up" bare act={() => this.closeUp()} />
        </div>
        <div class="row">{this.weakBridgeButton()}</div>
        <p class="reach" aria-busy={this.reach.busy}>
          {this.reach.problem || this.reach.ruling?.result.text}
        </p>
        <Roster app={this.app} />
      </>
    );
  }

  private ruling(mover: string) {
    const { ruling, busy } = this.cost;
    if (!ruling) return <Waiting asker={this.cost} close={() => this.follow([], false)} />;
    const { possible, moves, cost, allowance, length, climbs, coherent } = ruling.result;
    const { ground } = this.app;
    // On a board the factors left over are lost, so moves are counted whole.
    const price = counted(ground.board ? Math.ceil(moves ?? 0) : (moves ?? 0), "move");
    const within = (moves ?? 0) <= 1;
    return (
      <>
        <Verdict
          tone={!possible ? "blocked" : within ? "clear" : "warning"}
          words={possible ? price : "No way"}
          badge={possible && coherent === false ? "Breaks coherency" : ""}
          busy={busy}
          close={() => this.follow([], false)}
        >
          {mover}, by {this.quickest ? "the quickest way" : "the path drawn"}
        </Verdict>
        {possible && (
          <Facts
            facts={[
              ["Length", typeof length === "number" ? measured(length, ground) : undefined],
              ["Climbs", climbs ? `${climbs}` : undefined],
              ["Cost", cost?.toLocaleString("en")],
              ["Allowance", allowance?.toLocaleString("en")],
            ]}
          />
        )}
        <div class="row">
          {possible && <Button icon="tick" label="Make one move" primary disabled={busy} act={() => this.go()} />}
          {!this.quickest && (
            <Button icon="move" label="Quickest way" act={() => this.routeTo(this.path.at(-1) as Place)} />
          )}
          {this.quickest && this.weakBridgeButton()}
        </div>
        {this.endChoice()}
        <Reasons app={this.app} ruling={ruling} />
        <Roster app={this.app} />
      </>
    );
  }

  /** The storeys over the end of the path, if there are any. */
  private endChoice() {
    const { ground } = this.app;
    const goal = this.path.at(-1);
    if (goal === undefined || typeof goal === "string") return null;
    const storeys = storeysAt(ground.slabs, [goal]);
    if (!storeys.length) return null;
    const ending = storeyOf(ground.slabs, {
      at: [goal[0], goal[1]],
      z: this.endHeight ?? this.cost.ruling?.result.heights?.at(-1) ?? NaN,
    });
    const endAt = (height: number) => {
      this.endHeight = height;
      this.follow(this.path, this.quickest);
    };
    return (
      <div class="row" role="toolbar" aria-label="Storey">
        <span class="caption">End on</span>
        <Button label="Ground" on={ending === undefined} act={() => endAt(ground.height(goal))} />
        {storeys.map((top) => (
          <Button key={top} label={`↑ ${measured(top, ground)}`} on={top === ending} act={() => endAt(top)} />
        ))}
      </div>
    );
  }

  private weakBridgeButton() {
    const { ground } = this.app;
    const toggle = () => {
      this.weakBridges = !this.weakBridges;
      this.refresh();
    };
    const hasBridges = ground.features.some((feature) => ground.kindOf(feature).is_bridge);
    return hasBridges && <Button label="Allow weak bridges" on={this.weakBridges} act={toggle} />;
  }

  /** A board's questions take no such argument. */
  private get daring(): Keys {
    return this.weakBridges && !this.app.ground.board ? { weak_bridges: true } : {};
  }

  /** The last route is taken off at once, so that it is not mistaken for the new one. */
  private routeTo(goal: Place): void {
    this.cost.clear();
    this.follow([goal], true);
  }

  private closeUp(): void {
    const { view, ground } = this.app;
    view.closeUp(
      [...this.app.models(this.mover).map(({ at, z }): XYZ => [...at, z]), ...this.reach.extent],
      3 * ground.inch,
    );
  }

  private choose(name: string | undefined): void {
    [this.mover, this.path] = [name, []];
    this.endHeight = undefined;
    this.weakBridges = false;
    this.reach.clear();
    this.refresh();
  }

  private follow(path: Place[], quickest: boolean): void {
    if (!same(path.at(-1), this.path.at(-1))) this.endHeight = undefined;
    [this.path, this.quickest] = [path, quickest];
    if (path.length) this.cost.ask(...this.question());
    else this.cost.clear();
    this.app.redraw();
  }

  private question(): ["move" | "route", Keys] {
    const { mover: unit, endHeight } = this;
    const goal = this.path.at(-1);
    const isRaised = typeof goal === "object" && endHeight !== undefined;
    const path = isRaised ? this.path.with(-1, [goal[0], goal[1], endHeight]) : this.path;
    return this.quickest ? ["route", { unit, to: path[0], ...this.daring }] : ["move", { unit, path }];
  }

  /** A finger's stroke as a few corners, or as the hexes it passes through. Going back over hexes takes them off. */
  private waypoints(stroke: XY[]): Place[] {
    const { ground, view } = this.app;
    if (!ground.board)
      return simplified(stroke, 5 * view.scale)
        .slice(1)
        .map((point) => ground.place(point));
    const hexes: Place[] = [];
    for (const hex of stepped(stroke, ground.inch / 2).map((point) => ground.place(point))) {
      if (hexes.includes(hex)) hexes.length = hexes.indexOf(hex);
      hexes.push(hex);
    }
    return hexes.slice(1);
  }

  private go(): void {
    if (this.cost.busy || !this.path.length) return;
    void this.app.session.move(...this.question());
    this.follow([], false);
  }
}
