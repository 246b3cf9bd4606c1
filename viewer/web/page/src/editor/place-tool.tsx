/** Add units, one at a time or a squad at a time, from the rule set's catalogue. */
import type { App } from "../app/app";
import type { Display, Drag, Tool, Touch } from "../app/mode";
import { Refusal } from "../client/source";
import { distance, distanceToEdge, plus, type XY } from "../geometry/plane";
import { covers } from "../table/ground";
import type { Keys } from "../table/keys";
import { freshSquadName, huddle } from "../table/squads";
import type { Prism, Unit } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice } from "../widgets/fields";
import { sidesOf } from "./entry-fields";
import type { SelectTool } from "./select-tool";
import { typeOptions } from "./unit-inspector";

const COUNTS = Array.from({ length: 20 }, (_, n): [string, string] => [`${n + 1}`, `${n + 1}`]);
/** Between the bases of a new squad, in inches. */
const GAP = 0.3;

export class PlaceTool implements Tool {
  private picked = { type: "", side: "", count: 1 };

  /** The unit last put down is handed to `select`, to be turned, named and nudged. */
  constructor(
    private readonly app: App,
    private readonly select: SelectTool,
  ) {}

  private get type(): string {
    const types = Object.keys(this.app.state.catalogue);
    return types.includes(this.picked.type) ? this.picked.type : (types[0] ?? "");
  }

  private get side(): string {
    const sides = sidesOf(this.app);
    return sides.find((side) => side === this.picked.side) ?? (sides[0] as string);
  }

  /** On a hidden table, the enemies in sight are listed after a side's own units. */
  private get newest(): Unit | undefined {
    return this.app.state.scene.units.findLast(({ side }) => side === this.side);
  }

  /** A tap on a figure selects it, so that none is put down on another. Counters may be stacked. */
  async tap({ at, unit, isOnFigure, isRepeat }: Touch): Promise<void> {
    const { app } = this;
    const { ground } = app;
    if (isRepeat || !ground.holds(at)) return;
    if (ground.board) await this.addUnit(at);
    else if (unit && isOnFigure && distance(at, unit.at) < unit.size[1] / 2) this.select.choose(unit);
    else await (this.picked.count > 1 ? this.addSquad(at) : this.addUnit(at));
    app.redraw();
  }

  /** The next taps put down squads of this many. */
  startSquads(count: number): void {
    this.picked.count = count;
  }

  refresh = (): void => this.select.refresh();

  grab(touch: Touch): Drag | null {
    return touch.unit ? this.select.grab(touch) : null;
  }

  clear = (): void => this.select.clear();
  erase = (): void => this.select.erase();

  display(): Display {
    return {
      ...this.select.display(),
      wantsPlace: true,
      tracing: { lift: this.app.state.catalogue[this.type]?.size?.[2] ?? 0 },
    };
  }

  panel() {
    const { app, picked, select } = this;
    return (
      <>
        <div class="row placing">
          <Choice
            label="Add a"
            value={this.type}
            options={typeOptions(app)}
            set={(type) => Object.assign(picked, { type })}
          />
          {!app.ground.board && (
            <Choice
              label="Models"
              value={`${picked.count}`}
              options={COUNTS}
              set={(count) => this.startSquads(Number(count))}
            />
          )}
          {sidesOf(app).map((side) => (
            <Button key={side} label={side} on={side === this.side} act={() => Object.assign(picked, { side })} />
          ))}
        </div>
        <p class="prompt">
          {app.photos.laid ? "Tap the top of each model." : "Tap where it stands."}
          {!app.ground.board && (picked.count > 1 ? " Drag a squad by its name." : " Drag its knob to turn it.")}
        </p>
        {select.inHand !== undefined && select.panel()}
      </>
    );
  }

  private async addUnit(at: XY): Promise<void> {
    const { app } = this;
    const keys = this.keysAt(at);
    const added = await app.session.add("unit", () => [{ name: this.freshName(this.type), ...keys }]);
    if (added) this.select.choose(this.newest);
  }

  private async addSquad(at: XY): Promise<void> {
    const { app } = this;
    const { ground } = app;
    const { count } = this.picked;
    const keys = this.keysAt(at);
    const [length = ground.inch, width = ground.inch] = app.state.catalogue[this.type]?.size ?? [];
    const across = Math.max(length, width);
    const added = await app.session.add("unit", () => {
      const places = huddle(at, count, across + GAP * ground.inch, (place) => this.hasRoom(place, across / 2));
      if (places.length < count) throw new Refusal(`There is no room for ${count} models there. Tap more open ground.`);
      const squad = freshSquadName(app.units.flatMap(({ name, squad }) => [name, squad ?? name]));
      return places.map((place, n) => ({ name: `${squad} ${n + 1}`, squad, ...keys, at: ground.place(place) }));
    });
    if (added) this.select.chooseSquad(this.newest?.squad as string);
  }

  private keysAt(at: XY): Keys {
    const { ground } = this.app;
    const facing = ground.board ? {} : { facing: at[1] < ground.size[1] / 2 ? 0 : 180 };
    return { type: this.type, side: this.side, at: ground.place(at), ...facing };
  }

  /** Whether a base would be on the table, and clear of what is built there and of the other models. */
  private hasRoom(place: XY, radius: number): boolean {
    const { ground, units } = this.app;
    const floor = ground.height(place);
    const isInWay = (prism: Prism) =>
      prism.bottom <= floor && (covers(prism, place) || distanceToEdge(place, prism.polygons.flat()) < radius);
    const built = ground.features.filter((feature) =>
      ["masonry", "bushes", "house"].includes(ground.kindOf(feature).look),
    );
    return (
      [-radius, radius].every((reach) => ground.holds(plus(place, [reach, reach]))) &&
      !built.some(({ prisms }) => prisms.some(isInWay)) &&
      units.every(({ at, z, size }) => z > floor + ground.inch || distance(at, place) >= radius + size[0] / 2)
    );
  }

  private freshName(type: string): string {
    let number = 1;
    while (this.app.unit(`${titled(type)} ${number}`)) number += 1;
    return `${titled(type)} ${number}`;
  }
}
