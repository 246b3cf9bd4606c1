/** From a photograph to an underlay: four corners and a size. */

import { useMemo, useState } from "preact/hooks";
import type { App } from "../app/app";
import type { EditMode } from "../editor/edit-mode";
import type { XY } from "../geometry/plane";
import { Dialog } from "../panels/dialog";
import { inOrder, recoverCamera, type Snapshot } from "../photo/camera";
import type { Photo } from "../photo/photos";
import { same } from "../table/keys";
import { measured } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Measure, Pair } from "../widgets/fields";
import { UsualSizes } from "../widgets/table-sizes";
import { Corners } from "./photo-corners";

const EDGES = ["South", "East", "North", "West"];
/** A misfit beyond which the corners or the size must be wrong. */
const POOR_FIT = 8;

export function PhotoWizard({ app, editor, photo }: { app: App; editor: EditMode; photo: Photo }) {
  const { ground, photos } = app;
  const earlier = photos.current?.picture === photo.picture ? photos.current.shot : undefined;
  const [corners, setCorners] = useState<XY[]>(earlier?.corners ?? []);
  const [height, setHeight] = useState(earlier?.height);
  const [chosenEdge, setEdge] = useState<string>();
  const { size } = ground;

  const { shot, camera, edge } = useMemo(() => {
    const ring = inOrder(corners);
    const from = (edge: string) => {
      const turn = (4 - EDGES.indexOf(edge)) % 4;
      const pixels: XY = [photo.picture.width, photo.picture.height];
      const shot: Snapshot | null = ring && {
        pixels,
        corners: [...ring.slice(turn), ...ring.slice(0, turn)],
        size,
        lens: photo.lens,
        height,
      };
      return { shot, camera: shot && recoverCamera(shot), edge };
    };
    const usual = from(chosenEdge ?? "South");
    if (chosenEdge || !usual.camera) return usual;
    // A picture taken from the table's end fits far better a quarter turn round.
    const end = from("West");
    return end.camera && end.camera.misfit + 2 < usual.camera.misfit ? end : usual;
  }, [corners, size, height, chosenEdge, photo]);

  const close = () => {
    photos.marking = null;
    app.redraw();
  };
  const finish = () => {
    editor.startAfresh();
    void photos.adopt(photo, shot as Snapshot);
  };
  const resize = (next: XY) => same(next, size) || app.session.set({ size: next });
  const advice = () => {
    if (corners.length < 4)
      return `Tap the table's four corners: ${4 - corners.length} to go. Hold and slide to be exact.`;
    if (!camera) return "Those are not the corners of a table. Drag each to its place.";
    if (camera.misfit > POOR_FIT) return "That is no table of this size. Choose its size, or check the corners.";
    const lens = `Taken from about ${measured(Math.round(camera.place[2]), ground)} up.`;
    return camera.guessed ? `${lens} That is a guess: correct it if you can.` : `${lens} Check the size, then trace.`;
  };

  return (
    <Dialog app={app} title="Start from a photo" look="wizard" close={close}>
      <Corners picture={photo.picture} corners={corners} set={setCorners} />
      <p class={camera && camera.misfit > POOR_FIT ? "prompt wrong" : "prompt"}>{advice()}</p>
      <UsualSizes value={size} unit={ground.unit} set={resize} />
      <div class="fields">
        <Pair labels={[`Width, ${ground.unit}`, `Depth, ${ground.unit}`]} value={size} set={resize} />
        <Choice label="Near edge" value={edge} options={EDGES.map((name) => [name, name])} set={setEdge} />
        <Measure
          label="Lens height"
          value={height}
          usual={camera ? Math.round(camera.place[2]) : undefined}
          set={(value) => setHeight(Number(value) > 0 ? Number(value) : undefined)}
        />
      </div>
      <div class="row">
        <Button icon="tick" label="Trace" primary disabled={!camera} act={finish} />
        <Button icon="undo" label="Start again" disabled={!corners.length} act={() => setCorners([])} />
      </div>
    </Dialog>
  );
}
