/** Tap two units or spots for a ruling, with the shot if both are units. */

import type { App } from "../app/app";
import { carry } from "../app/carrying";
import type { Display, Drag, Mode, Touch } from "../app/mode";
import { Asker } from "../client/asker";
import { type Point, plus, turned, type XYZ } from "../geometry/plane";
import { Roster } from "../panels/roster";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import { SideProfile } from "../panels/side-profile";
import { same } from "../table/keys";
import type { Shot, Sighting } from "../table/rulings";
import type { Feature, Prism } from "../table/state";
import { measured, percent, titled, withArticle } from "../table/words";
import { Button } from "../widgets/button";
import { type Fact, Facts, Hint } from "../widgets/text";
import { argumentFor, type End, endAt, handlesFor, nameOf, pointOf, present, unitsAmong } from "./ends";

export class SightMode implements Mode {
  readonly name = "Sight";
  private ends: End[] = [];
  private deadGround = false;
  private readonly sight: Asker<Sighting>;
  private readonly shot: Asker<Shot>;
  private readonly viewshed: Asker;

  constructor(private readonly app: App) {
    [this.sight, this.shot, this.viewshed] = [new Asker(app), new Asker(app), new Asker(app)];
  }

  /** The unit that is looking, unless it is a spot. */
  get observer(): string | undefined {
    return unitsAmong(this.ends.slice(0, 1))[0];
  }

  tap(touch: Touch): void {
    const end = endAt(this.app, touch);
    const [first, second] = this.ends;
    if (!end || (!second && same(end, first))) this.clear();
    else this.choose(first && !second ? [first, end] : [end]);
    if (this.ends.length === 2) this.closeUp(touch.listed ? "closeUp" : "reveal");
  }

  grab(touch: Touch): Drag | null {
    if (touch.unit && !this.ends.length) this.choose([{ unit: touch.unit.name }]);
    return carry(this.app, touch);
  }

  clear = (): void => {
    this.deadGround = false;
    this.choose([]);
    this.app.view.leaveCloseUp();
  };

  refresh(): void {
    const { app } = this;
    if (!this.ends.every((end) => present(app, end))) this.choose([]);
    const [observer, target] = this.ends.map(argumentFor);
    if (observer && this.deadGround) this.viewshed.ask("viewshed", { observer }, app.moved);
    else this.viewshed.clear();
    if (!target) return;
    // The search for a better place is the slow part, so it waits until the unit is put down.
    this.sight.ask("sight", { observer, target, suggest: !Object.keys(app.moved).length }, app.moved);
    if (unitsAmong(this.ends).length === 2) this.shot.ask("shot", { firer: observer, target }, app.moved);
  }

  display(): Display {
    const { app, ends } = this;
    return {
      marks: [...this.viewshed.marks, ...this.sight.marks],
      handles: app.view.eye ? [] : handlesFor(app, ends),
      chosen: unitsAmong(ends),
      lit: this.blocking(),
      hidden: app.view.eye ? this.observer : undefined,
      caption: app.view.eye ? this.eyeCaption() : "",
    };
  }

  panel() {
    const [first, second] = this.ends;
    const spots = this.app.source.live ? ` or a ${this.app.ground.board ? "hex" : "spot"}` : "";
    if (first && second) return this.ruling(first, second);
    if (!first) {
      return (
        <>
          <Hint icon="sight" title="Who is looking?">
            Tap a unit{spots}, then what it is looking at.
            {this.app.source.live && " Drag a unit to move it, and the ruling follows."}
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    return (
      <>
        <Hint icon="template" title={`What is ${nameOf(first)} looking at?`}>
          Tap another unit{spots}.
        </Hint>
        {this.actions(first)}
        {this.deadGround && <p>{this.viewshed.problem || this.viewshed.ruling?.result.text}</p>}
        <Roster app={this.app} />
      </>
    );
  }

  private choose(ends: End[]): void {
    this.ends = ends;
    this.sight.clear();
    this.shot.clear();
    this.app.view.lookAlong(null);
    this.app.refresh();
  }

  private closeUp(how: "closeUp" | "reveal"): void {
    const { app } = this;
    const points = this.ends.map((end) => pointOf(app, end));
    app.view[how](points, 10 * app.ground.inch);
  }

  /** Some rules are not about what an eye can see, so the eye view may seem to contradict them. */
  private eyeCaption(): string {
    const kind = this.sight.ruling?.result.blocker?.kind;
    if (this.app.ground.board) return "A board is ruled by its hexes and hexsides, whatever shows from here.";
    if (kind === "crest") return "The crest rule blocks this line, even if a model shows over the flat hilltop.";
    const hasTrees = this.app.ground.kindNamed(kind)?.look === "trees";
    return hasTrees ? `${withArticle(kind as string)} blocks as a whole, whatever shows between its trees.` : "";
  }

  /** The blocker's solids; for the crest rule, the hilltop. */
  private blocking(): Prism[] {
    const blocker = this.sight.ruling?.result.blocker;
    if (!blocker) return [];
    const { ground } = this.app;
    const isCrest = blocker.kind === "crest";
    const isOfKind = (feature: Feature) =>
      isCrest ? ground.kindOf(feature).form === "contours" : feature.kind === blocker.kind;
    const feature = ground.features.find((found) => found.name === blocker.name && isOfKind(found));
    return feature?.prisms.slice(isCrest ? -1 : 0) ?? [];
  }

  private ruling(first: End, second: End) {
    const { ruling } = this.sight;
    if (!ruling) return <Waiting asker={this.sight} />;
    const { result } = ruling;
    const shot = this.shot.ruling?.result;
    const verdict = !result.visible ? "Blocked" : result.hull_down ? "Hull-down" : "In sight";
    return (
      <>
        <Verdict
          tone={!result.visible ? "blocked" : result.hull_down ? "warning" : "clear"}
          words={verdict}
          badge={result.close_call ? "Close call" : result.visible && result.spotted === false ? "Not spotted" : ""}
          busy={this.sight.busy || this.shot.busy}
          close={this.clear}
        >
          {nameOf(first)} → {nameOf(second)} · {measured(result.range, this.app.ground)}
          {result.blocker && ` · ${result.blocker.kind === "crest" ? "crest of " : ""}${result.blocker.name}`}
        </Verdict>
        {ruling.profile && <SideProfile profile={ruling.profile} visible={result.visible} app={this.app} />}
        {result.visible && <Facts facts={[...sightFacts(result, !!this.app.ground.board), ...shotFacts(shot)]} />}
        {this.actions(first, second)}
        <Reasons
          app={this.app}
          ruling={ruling}
          more={[result.visible && (shot?.text ?? this.shot.problem), this.viewshed.problem]}
        />
        <Roster app={this.app} />
      </>
    );
  }

  private actions(first: End, second?: End) {
    const { app } = this;
    const toggleDeadGround = () => {
      this.deadGround = !this.deadGround;
      app.refresh();
    };

    return (
      <div class="actions">
        <Button icon="sight" label="Eye view" on={!!app.view.eye} act={() => this.toggleEyes(first, second)} />
        {app.source.live && <Button icon="shade" label="Dead ground" on={this.deadGround} act={toggleDeadGround} />}
        {second && <Button icon="swap" label="Swap" act={() => this.choose([second, first])} />}
        <Button icon="zoom" label="Close up" act={() => this.closeUp("closeUp")} />
      </div>
    );
  }

  /** Look down the ruling's own line; before there is one, the way the observer faces. */
  private toggleEyes(first: End, second?: End): void {
    const { app } = this;
    const unit = "unit" in first ? app.unit(first.unit) : undefined;
    const [x, y, z] = pointOf(app, first);
    const eye = z + (unit?.eye || app.ground.inch * 0.85);
    const [east, north, foot = z]: Point = second
      ? pointOf(app, second)
      : plus([x, y], turned([0, 1], unit?.facing ?? 0));
    const line = app.ground.board ? undefined : this.sight.ruling?.result.line;
    const level: [XYZ, XYZ] = [
      [x, y, eye],
      [east, north, foot + eye - z],
    ];
    app.view.lookAlong(app.view.eye ? null : (line ?? level), second && 12 * app.ground.inch);
  }
}

/** A counter is seen whole or not at all, and with no roll. */
function sightFacts({ exposure, cover, spot_chance }: Sighting, onBoard: boolean): Fact[] {
  const shelter: Fact = ["Cover", cover && titled(cover)];
  return onBoard ? [shelter] : [["Seen", percent(exposure)], shelter, ["To spot", percent(spot_chance)]];
}

function shotFacts(shot: Shot | undefined): Fact[] {
  if (!shot?.possible) return [["Shot", shot && "None"]];
  return [
    [`${titled(shot.face ?? "")} face`, typeof shot.angle === "number" ? `${Math.round(shot.angle)}°` : undefined],
    ["To hit", percent(shot.hit_chance)],
    ["To kill", percent(shot.kill_chance)],
    ["Attack", shot.attack?.toLocaleString("en")],
    ["Defence", shot.attack ? shot.defence?.toLocaleString("en") : undefined],
    ["On the die", shot.die_modifier?.toLocaleString("en", { signDisplay: "exceptZero" })],
  ];
}
