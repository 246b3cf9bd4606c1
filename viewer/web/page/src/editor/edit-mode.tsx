/** The editor: a palette of tools, of which one is in hand. */

import type { App } from "../app/app";
import type { Mode, Tool, Touch } from "../app/mode";
import { Kit } from "../client/kit";
import { CameraButton, PhotoButton } from "../panels/photo-buttons";
import { drawableKinds, type Kind } from "../table/kinds";
import { ownSide } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { iconOf } from "../widgets/icons";
import { Hint } from "../widgets/text";
import type { Editor, Hole } from "./contracts";
import { DrawTool } from "./draw-tool";
import { KitTool } from "./kit-tool";
import { PaintTool } from "./paint-tool";
import { PlaceTool } from "./place-tool";
import { SelectTool } from "./select-tool";

const USUAL_SQUAD = 5;

export class EditMode implements Mode, Editor {
  readonly name = "Edit";
  readonly usesIdentities = true;
  readonly kit = new Kit();
  private readonly select: SelectTool;
  private readonly draw: DrawTool;
  private readonly place: PlaceTool;
  private readonly paint: PaintTool;
  private readonly setDown: KitTool;
  private tool: Tool;

  constructor(private readonly app: App) {
    this.select = new SelectTool(app, this);
    this.draw = new DrawTool(app, this);
    this.place = new PlaceTool(app, this.select);
    this.paint = new PaintTool(app);
    this.setDown = new KitTool(app, this.kit);
    this.tool = this.drawing ? this.draw : this.select;
  }

  /** An outline is half drawn, perhaps from before a reload. */
  get drawing(): boolean {
    return this.draw.points.length > 0;
  }

  tap = (touch: Touch) => this.tool.tap(touch);
  grab = (touch: Touch) => this.tool.grab(touch);
  display = () => this.tool.display();
  confirm = () => this.tool.confirm?.();
  erase = () => this.tool.erase?.();

  offered(): boolean {
    return this.app.source.live;
  }

  enter(): void {
    this.app.view.setAbove(true);
  }

  clear(): void {
    if (this.drawing) this.draw.clear();
    else this.take(this.select);
  }

  refresh(): void {
    const unsuited: Tool[] = this.app.ground.board ? [this.draw, this.setDown] : [this.paint];
    if (unsuited.includes(this.tool)) this.take(this.select);
    this.tool.refresh?.();
  }

  /** Go to a table that has its terrain, ready to put squads on it. */
  startDeploying(): void {
    this.startAfresh();
    this.take(this.place);
    this.place.startSquads(USUAL_SQUAD);
  }

  startAfresh(): void {
    this.take(this.select);
    this.app.enter(this);
    this.app.view.fit();
  }

  startDrawing(kind: Kind, hole: Hole | null = null): void {
    this.take(this.draw);
    this.draw.start(kind, hole);
  }

  panel() {
    const { app, tool } = this;
    return (
      <>
        <div class="palette" role="toolbar" aria-label="Tools">
          <Button icon="select" label="Select" on={tool === this.select} act={() => this.take(this.select)} />
          <Button icon="unit" label="Unit" on={tool === this.place} act={() => this.take(this.place)} />
          {ownSide(app.state) === null && this.terrainTools()}
        </div>
        {app.blank && ownSide(app.state) === null && tool === this.select && !app.photos.laid
          ? this.welcome()
          : tool.panel()}
      </>
    );
  }

  private terrainTools() {
    const { app, tool } = this;
    const paint = (layer: PaintTool["layer"]) => {
      this.take(this.paint);
      this.paint.start(layer);
    };
    return (
      <>
        {!app.ground.board && (
          <Button icon="kit" label="Kit" on={tool === this.setDown} act={() => this.take(this.setDown)} />
        )}
        {app.ground.board
          ? (["hexes", "hexsides", "roads"] as const).map((layer) => (
              <Button
                key={layer}
                icon={layer}
                label={titled(layer)}
                on={tool === this.paint && this.paint.layer === layer}
                act={() => paint(layer)}
              />
            ))
          : drawableKinds(app.ground.kinds, !app.state.policy.is_eye_line).map((kind) => (
              <Button
                key={kind.name}
                icon={iconOf(kind, app.ground.inch)}
                tint={kind.colour}
                label={kind.label}
                on={tool === this.draw && this.draw.kind.name === kind.name}
                act={() => this.startDrawing(kind)}
              />
            ))}
        {!app.ground.board && <PhotoButton app={app} label="Photo" />}
      </>
    );
  }

  private take(tool: Tool): void {
    this.tool.clear();
    this.tool = tool;
    this.app.notice = null;
  }

  private welcome() {
    const { app } = this;
    return (
      <>
        <Hint icon="slopes" title="Lay out your table">
          Trace a photo of the real one, or choose a tool and draw.
        </Hint>
        <div class="row">
          <PhotoButton app={app} label="Start from a photo" primary />
          <CameraButton app={app} label="Take one now" />
          <Button icon="open" label="Open a layout" act={() => app.open("layouts")} />
          <Button label="Size and rules" act={() => app.open("menu")} />
        </div>
      </>
    );
  }
}
