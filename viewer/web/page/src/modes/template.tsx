/** Drop a template and see who is under it. */
import type { App } from "../app/app";
import { carry } from "../app/carrying";
import type { Display, Drag, Mode, Touch } from "../app/mode";
import { FINGER } from "../app/picking";
import { Asker, plainWordsOf } from "../client/asker";
import { minus, plus } from "../geometry/plane";
import { Roster } from "../panels/roster";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import { isNear } from "../table/ground";
import type { Keys } from "../table/keys";
import type { Ruling, Template } from "../table/rulings";
import type { Unit } from "../table/state";
import { percent, titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Measure } from "../widgets/fields";
import { Hint } from "../widgets/text";
import { argumentFor, type End, handlesFor, nameOf, pointOf, present, unitsAmong } from "./ends";

/** What is chosen for one firer, and forgotten with it. */
const noOrders = () => ({
  /** Until one is chosen, the template follows the firer's weapon. */
  kind: "",
  observer: "",
  /** Whose guns they are, when the firer is only a place. */
  side: "",
  guns: "1",
  calibre: undefined as unknown,
  /** Whether the best aim counts only the enemies that are seen. */
  seenOnly: false,
});
type Orders = ReturnType<typeof noOrders>;

const GUNS = Array.from({ length: 24 }, (_, n): [string, string] => [`${n + 1}`, `${n + 1}`]);

export class TemplateMode implements Mode {
  readonly name = "Template";
  private firer: End | null = null;
  private aim: End | null = null;
  private orders = noOrders();
  /** The template has just been put down, and may be too small to see. */
  private dropped = false;
  private readonly asker: Asker<Template>;

  constructor(private readonly app: App) {
    this.asker = new Asker(app, () => {
      if (this.dropped) app.view.reveal(this.asker.extent, 6 * app.ground.inch);
      this.dropped = false;
    });
  }

  private get kinds(): string[] {
    return this.app.state.templates;
  }

  private get kind(): string {
    const unit = this.firingUnit;
    const weapons = (unit && this.app.state.catalogue[unit.type]?.weapons) ?? [];
    return [this.orders.kind, ...weapons, ...this.kinds].find((kind) => this.kinds.includes(kind)) ?? "";
  }

  private get firingUnit(): Unit | undefined {
    return this.firer && "unit" in this.firer ? this.app.unit(this.firer.unit) : undefined;
  }

  /** The units that could observe: those of the firer's side, if the template takes an observer at all. */
  private get observers(): string[] {
    const { units, state } = this.app;
    if (state.policy.templates_from_firer.includes(this.kind)) return [];
    const side = this.firingUnit?.side ?? this.orders.side;
    return units.filter((unit) => !side || unit.side === side).map(({ name }) => name);
  }

  offered(): boolean {
    return this.app.source.live && !this.app.ground.board && this.app.state.templates.length > 0;
  }

  tap(touch: Touch): void {
    const { ground } = this.app;
    const { unit, at } = touch;
    const isFirer = unit !== undefined && unit.name === this.firingUnit?.name;
    this.dropped = !this.aim;
    // Guns are usually off the table, so the firer may be tapped there.
    if (!this.firer) this.firer = unit ? { unit: unit.name } : { place: ground.tidied(at) };
    else if (touch.isRepeat || (isFirer && (touch.isOnFigure || touch.listed))) return;
    else if (unit && !isFirer) this.aim = { place: ground.place(unit.at) };
    else if (ground.holds(at)) this.aim = { place: ground.place(at) };
    this.refresh();
  }

  /** A template lies on top of the units, so it is what a finger takes. Only the firer can be taken from under it. */
  grab(touch: Touch): Drag | null {
    const { app, aim } = this;
    const isOnFirer = touch.isOnFigure && touch.unit?.name === this.firingUnit?.name;
    if (!aim || isOnFirer || !this.isUnder(touch)) return carry(app, touch);
    const offset = minus(pointOf(app, aim), touch.at);
    const aimAt = (end: End) => {
      this.aim = end;
      this.refresh();
    };
    return { move: ({ at }) => aimAt({ place: app.ground.place(plus(at, offset)) }), cancel: () => aimAt(aim) };
  }

  clear = (): void => {
    this.firer = this.aim = null;
    this.orders = noOrders();
    this.app.view.leaveCloseUp();
    this.refresh();
  };

  refresh(): void {
    if (this.firer && !present(this.app, this.firer)) this.clear();
    if (!this.app.state.scene.sides[this.orders.side]) this.orders.side = "";
    if (!this.observers.includes(this.orders.observer)) this.orders.observer = "";
    if (!this.aim) this.asker.clear();
    else {
      const values = { ...this.battery(), aim: argumentFor(this.aim) };
      this.asker.ask("template", values, this.app.moved);
    }
  }

  display(): Display {
    const ends = [this.firer, this.aim].filter((end) => end !== null);
    return {
      marks: this.asker.marks,
      wantsPlace: this.aim !== null,
      handles: handlesFor(
        this.app,
        ends.filter((end) => "place" in end),
      ),
      chosen: [...unitsAmong(ends), ...Object.keys(this.asker.ruling?.result.caught ?? {})],
    };
  }

  panel() {
    const kinds = (
      <div class="row scrolling">
        {this.kinds.map((kind) => (
          <Button key={kind} label={titled(kind)} on={kind === this.kind} act={() => this.order({ kind })} />
        ))}
      </div>
    );
    const { ruling, busy } = this.asker;
    if (!this.firer) {
      return (
        <>
          <Hint icon="template" title="Who is firing?">
            Tap a unit. For guns off the table, tap beyond the edge they fire from.
          </Hint>
          <Roster app={this.app} />
        </>
      );
    }
    if (!ruling) {
      return (
        <>
          {this.aim ? (
            <Waiting asker={this.asker} close={this.clear} />
          ) : (
            <Hint icon="template" title={`Where does ${nameOf(this.firer)} aim?`}>
              Tap to drop the template, then drag it about.
            </Hint>
          )}
          {kinds}
          {this.options()}
        </>
      );
    }
    const caught = Object.entries(ruling.result.caught);
    const sheltered = Object.entries(ruling.result.sheltered);
    const beyond = ruling.result.out_of_range;
    const words = !ruling.result.possible ? "Cannot fire" : caught.length ? `${caught.length} caught` : "Nobody caught";
    return (
      <>
        <Verdict
          tone={!ruling.result.possible ? "blocked" : caught.length ? "warning" : "clear"}
          words={words}
          badge={ruling.result.friends?.length ? "Friends under it" : beyond ? `${beyond} is out of range` : ""}
          busy={busy}
          close={this.clear}
        >
          {ruling.result.reason ?? `${titled(this.kind)} template, fired from ${nameOf(this.firer)}`}
        </Verdict>
        {caught.length + sheltered.length > 0 && (
          <Caught guns={ruling.result.guns} caught={caught} sheltered={sheltered} />
        )}
        {kinds}
        {this.options()}
        <Reasons app={this.app} ruling={ruling} />
      </>
    );
  }

  private isUnder({ ray }: Touch): boolean {
    const prisms = this.asker.marks.flatMap((mark) => (mark.type === "area" ? mark.prisms : []));
    const slack = (FINGER / 2) * this.app.view.scale;
    return prisms.some((prism) => isNear(prism, ray(prism.top), slack));
  }

  private order(orders: Partial<Orders>): void {
    Object.assign(this.orders, orders);
    this.refresh();
  }

  private battery(): Keys {
    const { observer, side, guns, calibre } = this.orders;
    return {
      kind: this.kind,
      firer: this.firer && argumentFor(this.firer),
      guns: Number(guns),
      observer: observer || undefined,
      side: side || undefined,
      calibre,
    };
  }

  private options() {
    const { app, orders, observers } = this;
    const orNone = (names: string[]) => ["", ...names].map((name): [string, string] => [name, name || "None"]);
    const needsCalibre = orders.calibre !== undefined || this.asker.problem.includes("calibre");
    return (
      <>
        <div class="fields">
          {observers.length > 0 && (
            <Choice
              label="Observer"
              value={orders.observer}
              options={orNone(observers)}
              set={(observer) => this.order({ observer })}
            />
          )}
          {!this.firingUnit && (
            <Choice
              label="Firing for"
              value={orders.side}
              options={orNone(Object.keys(app.state.scene.sides))}
              set={(side) => this.order({ side })}
            />
          )}
          <Choice label="Guns" value={orders.guns} options={GUNS} set={(guns) => this.order({ guns })} />
          {needsCalibre && (
            <Measure label="Calibre, mm" value={orders.calibre} set={(calibre) => this.order({ calibre })} />
          )}
        </div>
        <div class="row">
          <Button icon="template" label="Best aim" act={() => this.bestAim()} />
          <Button label="Seen only" on={orders.seenOnly} act={() => this.order({ seenOnly: !orders.seenOnly })} />
          <Button icon="close" label="New firer" act={this.clear} />
        </div>
      </>
    );
  }

  private async bestAim(): Promise<void> {
    const values = { ...this.battery(), seen_only: this.orders.seenOnly };
    const answer = await this.app.source.ask("best_aim", values, {}).catch(plainWordsOf);
    const { aim, text } =
      typeof answer === "string" ? { aim: null, text: answer } : (answer as Ruling<Template>).result;
    if (!aim) this.app.tell(text, "bad");
    else if (this.firer) {
      this.aim = { place: aim };
      this.app.view.closeUp([this.app.ground.on(aim)], 8 * this.app.ground.inch);
    }
    this.app.refresh();
  }
}

interface Under {
  guns: number;
  caught: [string, Template["caught"][string]][];
  sheltered: [string, Template["sheltered"][string]][];
}

const rolls = (faces: number[]) => (faces.length === 6 ? "any" : faces.join(", "));

function Caught({ guns, caught, sheltered }: Under) {
  return (
    <table class="caught">
      <thead>
        <tr>
          {["Unit", "On a roll of", guns > 1 ? `Lost to ${guns} guns` : "Lost", "Immobilised"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {caught.map(([name, { faces, salvo_loss_chance, salvo_immobilise_chance }]) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{rolls(faces)}</td>
            <td>{percent(salvo_loss_chance) ?? "–"}</td>
            <td>{percent(salvo_immobilise_chance) ?? "–"}</td>
          </tr>
        ))}
        {sheltered.map(([name, { faces, by }]) => (
          <tr key={`sheltered ${name}`}>
            <td>{name}</td>
            <td>{rolls(faces)}</td>
            <td colSpan={2}>Sheltered by {by.join(", ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
