/** Drop a template and see who is under it. */
import type { App } from "../app/app";
import { carry } from "../app/carrying";
import type { Display, Drag, Mode, Touch } from "../app/mode";
import { Asker } from "../client/asker";
import { wordsOf } from "../client/source";
import { Roster } from "../panels/roster";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import type { Keys } from "../table/keys";
import type { Ruling, Template } from "../table/rulings";
import { percent, titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Measure } from "../widgets/fields";
import { Hint } from "../widgets/text";
import { argumentFor, type End, endAt, handlesFor, nameOf, present, unitsAmong } from "./ends";

export class TemplateMode implements Mode {
  readonly name = "Template";
  /** The user's choice. Until there is one, the template follows the firer's weapon. */
  private picked = "";
  private firer: End | null = null;
  private aim: End | null = null;
  private observer = "";
  /** Whose guns they are, when the firer is only a place. */
  private side = "";
  private guns: unknown;
  /** Whether the best aim counts only the enemies that are seen. */
  private seenOnly = false;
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
    const unit = this.firer && "unit" in this.firer ? this.app.unit(this.firer.unit) : undefined;
    const weapons = (unit && this.app.state.catalogue[unit.type]?.weapons) ?? [];
    return [this.picked, ...weapons, ...this.kinds].find((kind) => this.kinds.includes(kind)) ?? "";
  }

  offered(): boolean {
    return this.app.source.live && !this.app.ground.board && this.app.state.templates.length > 0;
  }

  tap(touch: Touch): void {
    const { ground } = this.app;
    // Guns are usually off the table, so the firer may be tapped there.
    this.dropped = !this.aim;
    if (!this.firer) this.firer = endAt(this.app, touch) ?? { place: ground.tidied(touch.at) };
    else if (touch.unit || ground.holds(touch.at)) this.aim = { place: ground.place(touch.unit?.at ?? touch.at) };
    this.refresh();
  }

  grab(touch: Touch): Drag | null {
    return carry(this.app, touch);
  }

  clear = (): void => {
    this.firer = this.aim = null;
    this.app.view.leaveCloseUp();
    this.refresh();
  };

  refresh(): void {
    if (this.firer && !present(this.app, this.firer)) this.firer = this.aim = null;
    if (!this.app.unit(this.observer)) this.observer = "";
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
      handles: handlesFor(
        this.app,
        ends.filter((end) => "place" in end),
      ),
      chosen: [...unitsAmong(ends), ...Object.keys(this.asker.ruling?.result.caught ?? {})],
    };
  }

  panel() {
    const pick = (kind: string) => {
      this.picked = kind;
      this.refresh();
    };
    const kinds = (
      <div class="row scrolling">
        {this.kinds.map((kind) => (
          <Button key={kind} label={titled(kind)} on={kind === this.kind} act={() => pick(kind)} />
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
            <Waiting asker={this.asker} />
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
        {caught.length + sheltered.length > 0 && <Caught caught={caught} sheltered={sheltered} />}
        {kinds}
        {this.options()}
        <Reasons app={this.app} ruling={ruling} />
      </>
    );
  }

  private battery(): Keys {
    const { kind, firer, observer, guns } = this;
    const side = firer && "place" in firer ? this.side : "";
    return { kind, firer: firer && argumentFor(firer), guns, observer: observer || undefined, side: side || undefined };
  }

  private options() {
    const setting = (key: "observer" | "side" | "guns" | "seenOnly") => (value: unknown) => {
      Object.assign(this, { [key]: value });
      this.refresh();
    };
    const { units, sides } = this.app.state.scene;
    const orNone = (names: string[]) => ["", ...names].map((name): [string, string] => [name, name || "None"]);

    return (
      <>
        <div class="fields">
          <Choice
            label="Observer"
            value={this.observer}
            options={orNone(units.map(({ name }) => name))}
            set={setting("observer")}
          />
          {this.firer && "place" in this.firer && (
            <Choice label="Firing for" value={this.side} options={orNone(Object.keys(sides))} set={setting("side")} />
          )}
          <Measure label="Guns" value={this.guns} usual={1} set={setting("guns")} />
        </div>
        <div class="row">
          <Button icon="template" label="Best aim" act={() => this.bestAim()} />
          <Button label="Seen only" on={this.seenOnly} act={() => setting("seenOnly")(!this.seenOnly)} />
          <Button icon="close" label="New firer" act={this.clear} />
        </div>
      </>
    );
  }

  private async bestAim(): Promise<void> {
    const values = { ...this.battery(), seen_only: this.seenOnly };
    const answer = await this.app.source.ask("best_aim", values, {}).catch(wordsOf);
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
  caught: [string, Template["caught"][string]][];
  sheltered: [string, Template["sheltered"][string]][];
}

const rolls = (faces: number[]) => (faces.length === 6 ? "any" : faces.join(", "));

function Caught({ caught, sheltered }: Under) {
  return (
    <table class="caught">
      <thead>
        <tr>
          {["Unit", "On a roll of", "Lost", "Immobilised"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {caught.map(([name, { faces, loss_chance, immobilise_chance }]) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{rolls(faces)}</td>
            <td>{percent(loss_chance) ?? "–"}</td>
            <td>{percent(immobilise_chance) ?? "–"}</td>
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
