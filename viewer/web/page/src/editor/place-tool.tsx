/** Add units from the rule set's catalogue. */
import type { App } from "../app/app";
import type { Display, Drag, Tool, Touch } from "../app/mode";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice } from "../widgets/fields";
import type { SelectTool } from "./select-tool";
import { typeOptions } from "./unit-inspector";

const USUAL_SIDES = ["Blue", "Red"];

export class PlaceTool implements Tool {
  private picked = { type: "", side: "" };

  /** The unit last put down is handed to `select`, to be turned, named and nudged. */
  constructor(
    private readonly app: App,
    private readonly select: SelectTool,
  ) {}

  private get type(): string {
    const types = Object.keys(this.app.state.catalogue);
    return types.includes(this.picked.type) ? this.picked.type : (types[0] ?? "");
  }

  private get sides(): string[] {
    const used = new Set(this.app.state.scene.units.flatMap(({ side }) => side ?? []));
    const sides = [...new Set([...used, ...USUAL_SIDES])].slice(0, Math.max(2, used.size));
    return sides.every((side) => USUAL_SIDES.includes(side)) ? USUAL_SIDES : sides;
  }

  private get side(): string {
    return this.sides.find((side) => side === this.picked.side) ?? (this.sides[0] as string);
  }

  async tap({ at }: Touch): Promise<void> {
    const { app, type, side } = this;
    const { ground, session } = app;
    if (!ground.holds(at)) return;
    const facing = ground.board ? {} : { facing: at[1] < ground.size[1] / 2 ? 0 : 180 };
    const added = await session.add("unit", () => ({
      name: this.freshName(type),
      type,
      side,
      at: ground.place(at),
      ...facing,
    }));
    if (added) this.select.choose(app.state.scene.units.at(-1));
    app.redraw();
  }

  grab(touch: Touch): Drag | null {
    return touch.unit ? this.select.grab(touch) : null;
  }

  clear = (): void => this.select.clear();
  erase = (): void => this.select.erase();

  display(): Display {
    return { ...this.select.display(), tracing: { lift: this.app.state.catalogue[this.type]?.size?.[2] ?? 0 } };
  }

  panel() {
    const { app, picked, select } = this;
    return (
      <>
        <div class="row scrolling">
          <Choice
            label="Add a"
            value={this.type}
            options={typeOptions(app)}
            set={(type) => Object.assign(picked, { type })}
          />
          {this.sides.map((side) => (
            <Button key={side} label={side} on={side === this.side} act={() => Object.assign(picked, { side })} />
          ))}
        </div>
        <p class="prompt">
          {app.photos.laid ? "Tap the top of each model." : "Tap where it stands."}
          {!app.ground.board && " Drag its knob to turn it."}
        </p>
        {select.piece && select.panel()}
      </>
    );
  }

  private freshName(type: string): string {
    let number = 1;
    while (this.app.unit(`${titled(type)} ${number}`)) number += 1;
    return `${titled(type)} ${number}`;
  }
}
