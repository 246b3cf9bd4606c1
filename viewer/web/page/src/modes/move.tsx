/** A unit's reach, the cost of a path dragged from it, and the quickest way to a spot. */

import type { App } from "../app/app";
import type { Display, Drag, Handle, Mode, Touch } from "../app/mode";
import { Asker } from "../client/asker";
import { stepped, type XY } from "../geometry/plane";
import { simplified } from "../geometry/strokes";
import { Roster } from "../panels/roster";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import type { Keys } from "../table/keys";
import type { Move } from "../table/rulings";
import type { Place, Unit } from "../table/state";
import { counted, measured } from "../table/words";
import { Button } from "../widgets/button";
import { Facts, Hint } from "../widgets/text";
import type { SightMode } from "./sight";

export class MoveMode implements Mode {
  readonly name = "Move";
  private mover: string | undefined;
  private moves = 1;
  /** Waypoints after the start; or, for the quickest way, only the goal. */
  private path: Place[] = [];
  private quickest = false;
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

  tap({ unit, at }: Touch): void {
    const { ground } = this.app;
    if (unit || !ground.holds(at)) this.choose(unit?.name);
    else if (this.mover !== undefined) this.routeTo(ground.place(at));
  }

  grab({ unit }: Touch): Drag | null {
    if (!unit) return null;
    if (unit.name !== this.mover) this.choose(unit.name);
    const stroke: XY[] = [unit.at];
    return {
      move: ({ at }) => {
        stroke.push(this.app.ground.within(at));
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
    const unit = this.app.unit(this.mover);
    this.mover = unit?.name;
    if (unit) this.reach.ask("reach", { unit: unit.name, moves: this.moves, ...this.daring });
    else this.reach.clear();
    this.follow(unit ? this.path : [], this.quickest);
  }

  display(): Display {
    const { ground } = this.app;
    const unit = this.app.unit(this.mover);
    if (!unit) return {};
    const handles = this.path.map((place, n): Handle => {
      const move = ({ at }: Touch) => this.follow(this.path.with(n, ground.place(at)), this.quickest);
      return { at: ground.on(place), look: n + 1 < this.path.length ? "corner" : "end", drag: () => ({ move }) };
    });
    return {
      marks: [...this.reach.marks, ...this.cost.marks],
      handles: ground.board && !this.quickest ? [] : handles,
      chosen: [unit.name],
      wantsPlace: true,
    };
  }

  panel() {
    const unit = this.app.unit(this.mover);
    if (!unit) {
      return (
        <>
          <Hint icon="move" title="Who is moving?">
            Tap a unit to see its reach, or drag a path from it to see what that costs.
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    if (this.path.length) return this.ruling(unit);
    const showReach = (moves: number) => {
      this.moves = moves;
      this.refresh();
    };
    return (
      <>
        <Hint icon="move" title={`Where is ${unit.name} going?`}>
          Drag a path from it, or tap a place for the quickest way.
        </Hint>
        <div class="row">
          <span class="caption">Reach in</span>
          {[1, 2, 3].map((n) => (
            <Button key={n} label={counted(n, "move")} on={n === this.moves} act={() => showReach(n)} />
          ))}
          <Button icon="zoom" label="Close up" bare act={() => this.closeUp(unit)} />
          {this.weakBridgeButton()}
        </div>
        <p class="reach" aria-busy={this.reach.busy}>
          {this.reach.problem || this.reach.ruling?.result.text}
        </p>
      </>
    );
  }

  private ruling(unit: Unit) {
    const { ruling, busy } = this.cost;
    if (!ruling) return <Waiting asker={this.cost} close={() => this.follow([], false)} />;
    const { possible, moves, cost, allowance, length, climbs } = ruling.result;
    const { ground } = this.app;
    // On a board the factors left over are lost, so moves are counted whole.
    const price = counted(ground.board ? Math.ceil(moves ?? 0) : (moves ?? 0), "move");
    const within = (moves ?? 0) <= 1;
    return (
      <>
        <Verdict
          tone={!possible ? "blocked" : within ? "clear" : "warning"}
          words={possible ? price : "No way"}
          busy={busy}
          close={() => this.follow([], false)}
        >
          {unit.name}, by {this.quickest ? "the quickest way" : "the path drawn"}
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
        <Reasons app={this.app} ruling={ruling} />
      </>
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

  private closeUp(unit: Unit): void {
    const { view, ground } = this.app;
    view.closeUp([[...unit.at, unit.z], ...this.reach.extent], 3 * ground.inch);
  }

  private choose(name: string | undefined): void {
    [this.mover, this.path] = [name, []];
    this.weakBridges = false;
    this.reach.clear();
    this.refresh();
  }

  private follow(path: Place[], quickest: boolean): void {
    [this.path, this.quickest] = [path, quickest];
    if (path.length) this.cost.ask(...this.question());
    else this.cost.clear();
    this.app.redraw();
  }

  private question(): ["move" | "route", Keys] {
    const { mover: unit, path } = this;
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
