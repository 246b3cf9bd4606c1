/** Set down pieces from the kit: one tap for the place, and one for the way it faces. */
import type { App } from "../app/app";
import type { Display, Drag, Tool, Touch } from "../app/mode";
import type { Kit } from "../client/kit";
import { bearing, distance, type XY } from "../geometry/plane";
import { type KitPiece, setDown, unusedName } from "../table/kits";
import { partsOf, pointsOf } from "../table/outlines";
import type { Mark } from "../table/rulings";
import { Button } from "../widgets/button";
import { KitButtons } from "./kit-buttons";
import { KitShelf } from "./kit-shelf";

/** A facing this near to a quarter turn, in degrees, was meant to be square to the table. */
const SQUARE = 4;
/** A second tap this near to the first, in pixels, points nowhere, and leaves the piece as it is shown. */
const SAME_SPOT = 12;

export class KitTool implements Tool {
  private chosenName = "";
  /** Where the piece in hand is, between the two taps. */
  private held: { at: XY; facing: number } | null = null;

  constructor(
    private readonly app: App,
    private readonly kit: Kit,
  ) {}

  private get piece(): KitPiece | undefined {
    return this.kit.pieces.find(({ name }) => name === this.chosenName);
  }

  tap(touch: Touch): void {
    if (!this.piece) return;
    if (this.held) {
      this.turnTo(touch);
      this.confirm();
    } else if (this.app.ground.holds(touch.at)) {
      this.held = { at: this.app.ground.tidied(touch.at), facing: 0 };
    }
  }

  /** Sliding, in place of the second tap, shows the piece turning. */
  grab(): Drag | null {
    return this.held && { move: (touch) => this.turnTo(touch), end: this.confirm };
  }

  confirm = (): void => {
    const { app, piece, held } = this;
    if (!piece || !held) return;
    this.held = null;
    void app.session.add(piece.kind, () => {
      const taken = [...app.ground.features, ...app.state.scene.units].map(({ name }) => name);
      return { ...setDown(piece, app.ground.unit, held.at, held.facing), name: unusedName(piece.name, taken) };
    });
  };

  clear = (): void => {
    this.held = null;
  };

  display(): Display {
    const { app, piece, held } = this;
    const tracing = { lift: 0 };
    if (!piece || !held) return { tracing };
    const entry = setDown(piece, app.ground.unit, held.at, held.facing);
    const contours = (entry.contours as unknown[] | undefined) ?? [entry];
    const marks = contours
      .flatMap((_, n) => partsOf(entry, n))
      .map(({ shape, closed }): Mark => {
        const points = pointsOf(shape);
        const path = closed ? [...points, ...points.slice(0, 1)] : points;
        return { type: "line", points: app.ground.draped(path), tone: "draft" };
      });
    return { tracing, marks: [...marks, { type: "pin", at: app.ground.on(held.at), tone: "draft" }] };
  }

  panel() {
    const { app, kit } = this;
    const choose = (name: string) => {
      this.chosenName = name;
      app.redraw();
    };
    return (
      <>
        <p class="prompt">{this.prompt()}</p>
        <KitShelf app={app} kit={kit} chosen={this.chosenName} choose={choose} />
        {this.held ? (
          <div class="row">
            <Button icon="close" label="Cancel" act={this.clear} />
          </div>
        ) : (
          <KitButtons app={app} kit={kit} chosen={this.piece} />
        )}
      </>
    );
  }

  private prompt(): string {
    if (!this.piece) return "Choose a piece. Each is pictured from its front.";
    return this.held ? "Now tap the way that it faces." : "Tap where its middle goes.";
  }

  private turnTo({ at }: Touch): void {
    const { held, app } = this;
    if (!held || distance(held.at, at) < SAME_SPOT * app.view.scale) return;
    const facing = bearing(held.at, at);
    const square = Math.round(facing / 90) * 90;
    held.facing = (Math.abs(facing - square) <= SQUARE ? square : Math.round(facing)) % 360;
  }
}
