/** A tape measure. On a board it counts hexes. */
import type { App } from "../app/app";
import { carry } from "../app/carrying";
import type { Display, Drag, Mode, Touch } from "../app/mode";
import { bearing, distance, lengthOf, pairs } from "../geometry/plane";
import { Roster } from "../panels/roster";
import { Verdict } from "../panels/ruling";
import { hexesBetween } from "../table/hexes";
import type { Mark } from "../table/rulings";
import { measured } from "../table/words";
import { Facts, Hint } from "../widgets/text";
import { type End, handlesFor, pointOf, present, unitsAmong } from "./ends";

export class MeasureMode implements Mode {
  readonly name = "Measure";
  private ends: End[] = [];

  constructor(private readonly app: App) {}

  tap({ unit, at, isRepeat }: Touch): void {
    if (isRepeat) return;
    const { ground } = this.app;
    if (ground.board && this.ends.length === 2) this.clear();
    this.ends.push(unit ? { unit: unit.name } : { place: ground.place(at) });
    this.refresh();
  }

  grab(touch: Touch): Drag | null {
    return carry(this.app, touch);
  }

  clear = (): void => {
    this.ends = [];
  };

  refresh(): void {
    if (!this.ends.every((end) => present(this.app, end))) this.clear();
  }

  display(): Display {
    const { app, ends } = this;
    const legs = pairs(ends.map((end) => pointOf(app, end)));
    const marks = legs.map((points): Mark => {
      const label = app.ground.board ? "" : measured(distance(...points), app.ground);
      return { type: "line", points, tone: "draft", label };
    });
    return {
      marks,
      handles: handlesFor(
        app,
        ends.filter((end) => "place" in end),
      ),
      chosen: unitsAmong(ends),
    };
  }

  panel() {
    const { ground } = this.app;
    const points = this.ends.map((end) => pointOf(this.app, end));
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last || points.length < 2) {
      return (
        <>
          <Hint icon="measure" title={first ? "To where?" : "Measure from where?"}>
            Tap units or spots, one after another. Distances are in plan, from centre to centre.
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    const length = ground.board ? hexesBetween(ground, first, last) : lengthOf(points);
    return (
      <>
        <Verdict tone="info" words={measured(length, ground)} busy={false} close={this.clear}>
          {ground.board ? "Drag an end to move it." : "Tap again to add a leg, or drag a point."}
        </Verdict>
        {!ground.board && (
          <Facts
            facts={[
              ["End to end", measured(distance(first, last), ground)],
              ["Bearing", `${Math.round(bearing(first, last)) % 360}°`],
              ["Rise", measured(last[2] - first[2], ground)],
            ]}
          />
        )}
      </>
    );
  }
}
