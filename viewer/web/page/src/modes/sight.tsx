/** Tap two units, squads or spots for a ruling, with the shot if both are units. */

import type { App } from "../app/app";
import { carry, stepTo } from "../app/carrying";
import { CoherencyWatch } from "../app/coherency";
import type { Display, Drag, Mode, Touch } from "../app/mode";
import { Asker } from "../client/asker";
import { type Point, plus, turned, type XY, type XYZ } from "../geometry/plane";
import { PairGrid } from "../panels/pair-grid";
import { Roster } from "../panels/roster";
import { CoherencyNote, Reasons, Verdict, Waiting } from "../panels/ruling";
import { SideProfile } from "../panels/side-profile";
import { same } from "../table/keys";
import type { Mark, PairSighting, Shot, Sighting } from "../table/rulings";
import type { Feature, Prism, Unit } from "../table/state";
import { measured, withArticle } from "../table/words";
import { Button } from "../widgets/button";
import { Facts, Hint } from "../widgets/text";
import { argumentFor, type End, endAt, handlesFor, nameOf, pointOf, pointsOf, present, unitsAmong } from "./ends";
import { effectFacts, shotFacts, sightFacts } from "./sight-facts";
import { Spotting } from "./spotting";

export class SightMode implements Mode {
  readonly name = "Sight";
  private ends: End[] = [];
  private deadGround = false;
  /** The unit or squad that was last tapped or dragged. */
  private inHand: string | undefined;
  /** The suggested step, while the observer is being dragged. */
  private magnet: XY | undefined;
  private readonly spotting: Spotting;
  private readonly coherency: CoherencyWatch;
  private readonly sight: Asker<Sighting>;
  private readonly shot: Asker<Shot>;
  private readonly viewshed: Asker;

  constructor(private readonly app: App) {
    [this.sight, this.shot, this.viewshed] = [new Asker(app), new Asker(app), new Asker(app)];
    this.coherency = new CoherencyWatch(app);
    this.spotting = new Spotting(app, this.shot);
  }

  /** The unit that is looking, unless it is a spot or a squad. */
  get observer(): string | undefined {
    return this.app.unit(unitsAmong(this.ends.slice(0, 1))[0])?.name;
  }

  tap(touch: Touch): void {
    const end = endAt(this.app, touch);
    if (touch.isRepeat && (!touch.unit || same(end, this.ends.at(-1)))) return;
    const [first, second] = this.ends;
    if (!end || (!second && same(end, first))) this.clear();
    else this.choose(first && !second ? [first, end] : [end]);
    if (this.ends.length === 2) this.closeUp(touch.listed ? "closeUp" : "reveal");
  }

  grab(touch: Touch): Drag | null {
    const held = touch.squad ?? touch.unit?.name;
    if (held !== undefined && !this.ends.length) this.choose([{ unit: held }]);
    this.inHand = held ?? this.inHand;
    const magnet = held !== undefined && held === this.stepper?.name ? this.step : undefined;
    const drag = carry(this.app, touch, magnet);
    if (!drag) return null;
    this.magnet = magnet;
    const drop = (finish: Drag["end"]) => () => {
      this.magnet = undefined;
      finish?.();
    };
    return { move: drag.move, end: drop(drag.end), cancel: drop(drag.cancel) };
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
    this.coherency.follow(this.inHand);
    if (observer && this.deadGround) this.viewshed.ask("viewshed", { observer }, app.moved);
    else this.viewshed.clear();
    if (!target) return;
    this.spotting.follow(observer, target);
    const { spotter } = this.spotting;
    // The search for a better place is the slow part, so it waits until the unit is put down.
    this.sight.ask(
      "sight",
      { observer: spotter ?? observer, target, suggest: !Object.keys(app.moved).length },
      app.moved,
    );
    const isDuel = unitsAmong(this.ends).filter((name) => app.unit(name)).length === 2;
    if (isDuel && app.state.policy.has_shots) this.shot.ask("shot", { firer: observer, target, spotter }, app.moved);
    else this.shot.clear();
  }

  display(): Display {
    const { app, ends } = this;
    const magnet: Mark[] = this.magnet ? [{ type: "pin", at: app.ground.on(this.magnet), tone: "warning" }] : [];
    return {
      inHand: this.inHand,
      marks: [...this.viewshed.marks, ...this.coherency.marks, ...this.sight.marks, ...magnet],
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
    const hasSquads = this.app.units.some(({ squad }) => squad !== null);
    const piece = hasSquads ? "model, a squad's name" : "unit";
    if (first && second) return this.ruling(first, second);
    if (!first) {
      return (
        <>
          <Hint icon="sight" title="Who is looking?">
            Tap a {piece}
            {spots}, then what it is looking at.
            {this.app.source.live && ` Drag ${hasSquads ? "either" : "a unit"} to move it, and the ruling follows.`}
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    return (
      <>
        <Hint icon="template" title={`What is ${nameOf(first)} looking at?`}>
          Tap another {piece}
          {spots}.
        </Hint>
        <CoherencyNote watch={this.coherency} />
        {this.actions(first)}
        {this.widenings()}
        {this.deadGround && <p>{this.viewshed.problem || (this.viewshed.ruling?.result.text ?? "Working it out…")}</p>}
        <Roster app={this.app} />
      </>
    );
  }

  /** The effect that is marked on each model: the first that the rule set defines, such as cover. */
  private get markedEffect(): string | undefined {
    return Object.keys(this.sight.ruling?.result.effects ?? {})[0];
  }

  /** The nearest place from which a blocked observer would see. */
  private get step(): XY | undefined {
    const step = this.sight.ruling?.result.step;
    return step ? (step.map((length) => Number(length.toFixed(3))) as XY) : undefined;
  }

  /** The model that would take the step, unless the observer is only a spot. */
  private get stepper(): Unit | undefined {
    return this.app.unit(this.observer ?? this.sight.ruling?.result.nearest_pair?.[0]);
  }

  private choose(ends: End[]): void {
    this.spotting.spotter = undefined;
    this.ends = ends;
    this.inHand = unitsAmong(ends).at(-1);
    this.sight.clear();
    this.shot.clear();
    this.app.view.lookAlong(null);
    this.app.refresh();
  }

  private closeUp(how: "closeUp" | "reveal"): void {
    const { app } = this;
    const points = this.ends.flatMap((end) => pointsOf(app, end));
    const hasSquad = points.length > this.ends.length;
    const margin = (hasSquad ? 4 : 10) * app.ground.inch;
    // A squad's models are numbered only from close by, so that is worth going in for unless it fills the screen.
    if (how === "reveal" && hasSquad) app.view.reveal(points, margin, 0.6 * Math.min(...app.view.pixels));
    else app.view[how](points, margin);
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
    if (!ruling) return <Waiting asker={this.sight} close={this.clear} />;
    if (this.spotting.spotter) return this.spotting.panel(`${nameOf(first)} → ${nameOf(second)}`, this.clear);
    const { result } = ruling;
    const shot = this.shot.ruling?.result;
    const { ground, state } = this.app;
    const pairs = result.pairs ?? [];
    const isEyeLine = state.policy.is_eye_line && !pairs.length;
    const isHullDown = isEyeLine && result.hull_down;
    const refusal = result.blocker?.kind === "range" ? "Too far to see" : "Blocked";
    const verdict = !result.visible ? refusal : isHullDown ? "Hull-down" : "In sight";
    const facts = isEyeLine ? [...sightFacts(result, !!ground.board), ...shotFacts(shot)] : effectFacts(result);
    const profile = ruling.profile && <SideProfile profile={ruling.profile} visible={result.visible} app={this.app} />;
    const choosePair = ({ observer, target }: PairSighting) =>
      this.choose([
        this.app.unit(observer) ? { unit: observer } : first,
        this.app.unit(target) ? { unit: target } : second,
      ]);
    return (
      <>
        <Verdict
          tone={!result.visible ? "blocked" : isHullDown ? "warning" : "clear"}
          words={verdict}
          badge={result.close_call ? "Close call" : result.visible && result.spotted === false ? "Not spotted" : ""}
          busy={this.sight.busy || this.shot.busy}
          close={this.clear}
        >
          {nameOf(first)} → {nameOf(second)} ·{" "}
          {measured(ground.board ? result.range : (result.distance ?? result.range), ground)}
          {result.blocker && ` · ${result.blocker.kind === "crest" ? "crest of " : ""}${result.blocker.name}`}
        </Verdict>
        {!pairs.length && profile}
        {this.stepButton(first)}
        {this.spotting.choice()}
        {result.visible && <Facts facts={facts} />}
        <CoherencyNote watch={this.coherency} />
        {pairs.length > 0 && <PairGrid app={this.app} pairs={pairs} effect={this.markedEffect} choose={choosePair} />}
        {this.actions(first, second)}
        {this.widenings()}
        <Reasons
          app={this.app}
          ruling={ruling}
          more={[
            (result.visible || this.spotting.candidates.length > 0) && (shot?.text ?? this.shot.problem),
            this.viewshed.problem,
          ]}
        />
        <Roster app={this.app} />
      </>
    );
  }

  private stepButton(observer: End) {
    const { app, step, stepper } = this;
    if (!step || !app.source.live) return null;
    const take = () => (stepper ? stepTo(app, stepper, step) : this.choose(this.ends.with(0, { place: step })));
    const label = stepper && stepper.name !== nameOf(observer) ? `Take the step with ${stepper.name}` : "Take the step";
    return (
      <Button icon="move" label={label} primary disabled={this.sight.busy || app.session.pending > 0} act={take} />
    );
  }

  /** For each end that is one model of a squad, a button that puts the whole squad in its place. */
  private widenings() {
    const buttons = this.ends.map((end, n) => {
      const squad = "unit" in end && this.app.unit(end.unit)?.squad;
      const widen = () => this.choose(this.ends.with(n, { unit: squad as string }));
      return squad && <Button key={n} label={`All of ${squad}`} act={widen} />;
    });
    return <div class="row even">{buttons}</div>;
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
    const unit = "unit" in first ? app.models(first.unit)[0] : undefined;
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
