/** Choose a feature, a unit or a squad, then move, reshape, measure or delete it. */

import type { App } from "../app/app";
import { carry, knobs } from "../app/carrying";
import { CoherencyWatch } from "../app/coherency";
import type { Display, Drag, Handle, Tool, Touch } from "../app/mode";
import { boundsOf, distance, minus, type XY } from "../geometry/plane";
import { CoherencyNote } from "../panels/ruling";
import { covers } from "../table/ground";
import { type Keys, same } from "../table/keys";
import { isFlatTopped } from "../table/kinds";
import { type OpeningSort, openingAt } from "../table/openings";
import { partsOf, pointsOf, replacing, slid } from "../table/outlines";
import type { Mark } from "../table/rulings";
import { type Feature, listOf, type Piece } from "../table/state";
import { Hint } from "../widgets/text";
import type { Editor, Selection } from "./contracts";
import { FeatureInspector } from "./feature-inspector";
import { gripsFor } from "./grips";
import { openingsOf } from "./opening-fields";
import { SquadInspector, UnitInspector } from "./unit-inspector";

const LABEL_PIXELS = 70;

export class SelectTool implements Tool, Selection {
  contour = 0;
  corner: Selection["corner"] = null;
  cutting: Selection["cutting"] = null;
  private squad: string | undefined;
  private readonly coherency: CoherencyWatch;
  private chosen: { kind: string; id: string } | null = null;
  /** The keys as they would be if the finger let go now. */
  private preview: Keys = {};

  constructor(
    private readonly app: App,
    readonly editor: Editor,
  ) {
    this.coherency = new CoherencyWatch(app);
  }

  /** The name of the chosen unit or squad. */
  get inHand(): string | undefined {
    const { piece, squad } = this;
    if (piece) return "kind" in piece ? undefined : piece.name;
    return this.app.models(squad).length ? squad : undefined;
  }

  get piece(): Piece | undefined {
    const pieces = this.chosen ? this.app.session.pieces(this.chosen.kind) : [];
    return pieces.find(({ id }) => id === this.chosen?.id);
  }

  choose(piece: Piece | undefined, contour = 0): void {
    this.chosen = piece ? { kind: listOf(piece), id: piece.id } : null;
    [this.contour, this.corner] = [contour, null];
    this.cutting = null;
    this.squad = undefined;
    this.refresh();
  }

  chooseSquad = (name: string): void => {
    this.choose(undefined);
    this.squad = name;
    this.refresh();
  };

  refresh(): void {
    this.coherency.follow(this.inHand);
  }

  tap(touch: Touch): void {
    const { piece, cutting } = this;
    if (cutting && piece && "kind" in piece && this.under(touch).includes(piece)) this.cut(piece, cutting, touch);
    else if (touch.squad !== undefined && touch.squad !== this.squad) this.chooseSquad(touch.squad);
    else this.pick(touch);
  }

  /** Tapping again goes on to whatever lies underneath. */
  private pick(touch: Touch): void {
    const under = this.under(touch);
    const contourOf = (feature: Feature) => {
      if (this.app.ground.kindOf(feature).form !== "contours") return 0;
      const highest = feature.prisms.findLastIndex((prism) => covers(prism, touch.ray(prism.top)));
      return Math.max(0, highest);
    };
    const held = under.findIndex((feature) => feature === this.piece && contourOf(feature) === this.contour);
    const next = under[(held + 1) % under.length];
    const isHeld = touch.squad !== undefined || touch.unit?.name === this.piece?.name;
    const isOverFeature = !touch.isOnFigure && under.some((feature) => this.isSmall(feature));
    const unit = next && (isHeld || isOverFeature) ? undefined : touch.unit;
    this.choose(unit ?? next, next && contourOf(next));
  }

  grab(touch: Touch): Drag | null {
    const feature = this.under(touch).find((found) => found === this.piece);
    if (touch.unit && (touch.isOnFigure || !feature)) {
      if (touch.squad === undefined) this.choose(touch.unit);
      else this.chooseSquad(touch.squad);
      return carry(this.app, touch);
    }
    if (!feature) return null;
    const { ground } = this.app;
    return this.changing(feature, ({ ray }) =>
      slid(feature.entry, this.contour, ground.tidied(minus(ray(0), touch.ray(0)))),
    );
  }

  clear(): void {
    this.choose(undefined);
  }

  erase = (): void => {
    const pieces = this.piece ? [this.piece] : this.app.models(this.squad);
    if (pieces.length) void this.app.session.remove(pieces);
    this.clear();
  };

  display(): Display {
    const { app, piece, inHand } = this;
    if (inHand !== undefined) {
      const lift = app.models(inHand)[0]?.size[2] ?? 0;
      return {
        chosen: [inHand],
        inHand,
        marks: this.coherency.marks,
        handles: knobs(app, [inHand]),
        tracing: { lift },
      };
    }
    if (!piece || !("kind" in piece)) return { tracing: { lift: 0 } };
    const kind = app.ground.kindOf(piece);
    if (kind.form === "contours") this.contour = Math.min(this.contour, piece.prisms.length - 1);
    const prism = piece.prisms[this.contour];
    const top = isFlatTopped(kind) ? prism?.top : undefined;
    const level = (point: XY) => top ?? app.ground.height(point);
    const parts = partsOf({ ...piece.entry, ...this.preview }, this.contour);
    const marks = parts.map(({ shape, closed }): Mark => {
      const points = pointsOf(shape);
      const ring = closed ? [...points, ...points.slice(0, 1)] : points;
      return { type: "line", points: ring.map((point) => [...point, level(point)]), tone: "draft" };
    });
    const handles = parts.flatMap((part): Handle[] =>
      gripsFor(part, {
        app,
        level,
        chosen: same(this.corner?.address, part.address) ? this.corner?.index : undefined,
        choose: (index) => {
          this.corner = { address: part.address, index };
        },
        drag: (shapeAt, z) =>
          this.changing(piece, ({ ray }) => replacing(piece.entry, part.address, shapeAt(app.ground.tidied(ray(z))))),
      }),
    );
    const height = prism ? prism.top - prism.bottom : 0;
    return {
      marks: [...marks, ...this.anchors(piece)],
      handles: this.cutting ? [] : handles,
      tracing: app.photos.foot ? { lift: 0 } : top === undefined ? { lift: height } : { level: top },
    };
  }

  panel() {
    const { app, piece, inHand } = this;
    const note = <CoherencyNote watch={this.coherency} />;
    if (!piece && inHand !== undefined) {
      return (
        <SquadInspector key={inHand} app={app} squad={inHand} erase={this.erase} choose={this.chooseSquad}>
          {note}
        </SquadInspector>
      );
    }
    if (!piece) {
      return (
        <Hint icon="select" title={app.photos.laid ? "Trace the photo" : "Tap something to change it"}>
          {app.photos.laid
            ? "Choose a tool and draw round what matters to the ruling. Tap anything drawn to change it."
            : "Then drag it or its handles, or type its measurements. Choose a tool to add more."}
        </Hint>
      );
    }
    const key = piece.id;
    return "kind" in piece ? (
      <FeatureInspector key={key} app={app} feature={piece} selection={this} />
    ) : (
      <UnitInspector key={key} app={app} unit={piece} erase={this.erase}>
        {note}
      </UnitInspector>
    );
  }

  private cut(wall: Feature, sort: OpeningSort, { ray }: Touch): void {
    const { ground, session } = this.app;
    const height = Number(wall.entry.height) || ground.kindOf(wall).height;
    const opening = openingAt(sort, ray(wall.label_at[2] / 2), wall.entry.path as XY[], height, ground.inch);
    void session.change(wall, { openings: [...openingsOf(wall), opening] });
  }

  /** A model has no outline, so a pin shows where it is going. */
  private anchors({ entry }: Feature): Mark[] {
    const at = (this.preview.at ?? entry.at) as XY | undefined;
    return at ? [{ type: "pin", at: this.app.ground.on(at), tone: "draft" }] : [];
  }

  /** Whether a label could hide most of it. Anything larger can be tapped beside the label. */
  private isSmall({ prisms }: Feature): boolean {
    const corners = prisms.flatMap(({ polygons }) => polygons.flat(2));
    return distance(...boundsOf(corners)) < LABEL_PIXELS * this.app.view.scale;
  }

  private under({ ray }: Touch): Feature[] {
    return this.app.ground.featuresUnder(ray, 8 * this.app.view.scale);
  }

  private changing(feature: Feature, keysAt: (touch: Touch) => Keys): Drag {
    const cancel = () => {
      this.preview = {};
      this.app.redraw();
    };
    return {
      move: (touch) => {
        this.preview = keysAt(touch);
      },
      end: () => void this.app.session.change(feature, this.preview).then(cancel),
      cancel,
    };
  }
}
