/** From a photograph to an underlay: four corners and a size. Nothing changes for anyone else until Trace. */

import { useMemo, useState } from "preact/hooks";
import type { App } from "../app/app";
import type { EditMode } from "../editor/edit-mode";
import { times } from "../geometry/plane";
import { Dialog } from "../panels/dialog";
import { useKit } from "../panels/use-kit";
import { tracingError } from "../photo/accuracy";
import { type Camera, POOR_FIT } from "../photo/camera";
import { type Marks, marksOf, nearEdgeOf, pointsWanted, shotOf, withNearEdge } from "../photo/marking";
import type { Photo } from "../photo/photos";
import { cameraOverTable, isOfSize, type Shot, tableOf } from "../photo/placing";
import { knownRectangles, type Reference } from "../photo/references";
import type { Ground } from "../table/ground";
import type { Keys } from "../table/keys";
import { measured } from "../table/words";
import { Button } from "../widgets/button";
import { Choice } from "../widgets/fields";
import { LengthField, SizeFields } from "../widgets/length-field";
import { UsualSizes } from "../widgets/table-sizes";
import { Corners } from "./photo-corners";

const EDGES = ["South", "East", "North", "West"];
const CORNERS = ["South-west", "South-east", "North-east", "North-west"];
const [TABLE, OTHER, MIDDLE] = ["The table", "Another rectangle", "Its middle"];
/** In inches: the tallest thing that the error allows for, an error to warn of, and one too large to trace with. */
const [TALLEST, ROUGH, USELESS] = [4, 2, 24];

interface Fit {
  shot: Shot;
  camera: Camera;
  error: number;
}

export function PhotoWizard({ app, editor, photo }: { app: App; editor: EditMode; photo: Photo }) {
  const { ground, photos } = app;
  const { unit } = ground;
  const [marks, setMarks] = useState<Marks>(() =>
    photos.current?.picture === photo.picture ? marksOf(photos.current.shot) : { points: [], table: ground.size },
  );
  const change = (changes: Partial<Marks>) => setMarks((marks) => ({ ...marks, ...changes }));
  const fit = useMemo(() => fitOf(marks, photo, ground), [marks, photo, ground]);
  const references: Reference[] = [
    ...knownRectangles(unit, useKit(app, editor.kit), app.state.kinds),
    { name: OTHER, noun: "rectangle", size: times([12, 6], ground.inch), level: 0 },
  ];
  const named = (name: string | undefined) => references.find((each) => each.name === name);
  const { reference, points } = marks;
  const noun = reference ? (named(reference.name)?.noun ?? "rectangle") : "table";
  const { words, wrong } = adviceOn(marks, fit, noun, ground);

  const close = () => {
    photos.marking = null;
    app.redraw();
  };
  const finish = async () => {
    if (!fit) return;
    const keys = () => keysFor(fit, app);
    if (Object.keys(keys()).length && !(await app.session.set(keys))) return;
    editor.startAfresh();
    await photos.adopt(photo, fit.shot);
  };
  const refer = (name: string) =>
    change({ reference: named(name), tableCorner: undefined, points: points.slice(0, 4), first: undefined });
  const placeBy = (name: string) =>
    name === MIDDLE
      ? change({ tableCorner: undefined, points: points.slice(0, 4) })
      : change({ tableCorner: CORNERS.indexOf(name) });

  return (
    <Dialog app={app} title="Start from a photo" look="wizard" close={close}>
      <Corners
        picture={photo.picture}
        points={points}
        wanted={pointsWanted(marks)}
        fine={!!reference}
        set={(points) => change({ points })}
      />
      <p class={wrong ? "prompt wrong" : "prompt"}>{words}</p>
      <div class="row">
        <Choice
          label="Corners of"
          value={reference?.name ?? TABLE}
          options={[TABLE, ...references.map(({ name }) => name)].map((name) => [name, name])}
          set={refer}
        />
        {reference && (
          <Choice
            label="Place the photo by"
            value={CORNERS[marks.tableCorner ?? -1] ?? MIDDLE}
            options={[[MIDDLE, MIDDLE], ...CORNERS.map((name): [string, string] => [name, `${name} corner`])]}
            set={placeBy}
          />
        )}
      </div>
      {reference?.name === OTHER && (
        <div class="row">
          <SizeFields
            labels={["Rectangle's width", "Rectangle's depth"]}
            value={reference.size}
            unit={unit}
            set={(size) => change({ reference: { ...reference, size } })}
          />
        </div>
      )}
      <UsualSizes value={marks.table} unit={unit} set={(table) => change({ table })} />
      <div class="fields">
        <SizeFields
          labels={[`Width, ${unit}`, `Depth, ${unit}`]}
          value={marks.table}
          unit={unit}
          set={(table) => change({ table })}
        />
        <Choice
          label="Near edge"
          value={EDGES[fit ? nearEdgeOf(fit.shot) : 0] as string}
          options={EDGES.map((name) => [name, name])}
          set={(name) => setMarks(withNearEdge(marks, EDGES.indexOf(name)))}
        />
        <LengthField
          label="Lens height"
          value={marks.height}
          unit={unit}
          usual={fit ? Math.round(fit.camera.place[2]) : undefined}
          set={(height) => change({ height })}
        />
      </div>
      <div class="row">
        <Button icon="tick" label="Trace" primary disabled={!fit || fit.error > USELESS * ground.inch} act={finish} />
        <Button
          icon="undo"
          label="Start again"
          disabled={!points.length}
          act={() => change({ points: [], first: undefined })}
        />
      </div>
    </Dialog>
  );
}

function fitOf(marks: Marks, { picture, lens }: Photo, ground: Ground): Fit | null {
  const shot = shotOf(marks, [picture.width, picture.height], lens);
  const camera = shot && cameraOverTable(shot);
  return camera && { shot, camera, error: ground.tidy(tracingError(shot, TALLEST * ground.inch)) };
}

/** What tracing changes in the table: its size, and the error that makes a close call. */
function keysFor({ shot, error }: Fit, { state, ground }: App): Keys {
  const keys: Keys = isOfSize(shot, ground.size) ? {} : { size: tableOf(shot) };
  const { tolerance } = state.settings;
  if (typeof tolerance !== "number") return keys;
  // What is already drawn is no truer for a better photograph.
  const wanted = ground.features.length ? Math.max(tolerance, error) : error;
  if (wanted !== tolerance) keys.settings = { ...(state.document.settings as Keys), tolerance: wanted };
  return keys;
}

function adviceOn(marks: Marks, fit: Fit | null, noun: string, ground: Ground): { words: string; wrong?: boolean } {
  const count = marks.points.length;
  if (count < 4) return { words: `Tap the ${noun}'s four corners: ${4 - count} to go. Hold and slide to be exact.` };
  if (count < pointsWanted(marks)) {
    const corner = CORNERS[marks.tableCorner ?? 0]?.toLowerCase();
    return {
      words: count === 4 ? `Tap the table's ${corner} corner.` : "Tap far along either edge from that corner.",
    };
  }
  if (!fit) return { words: `Those are not the corners of a ${noun}. Drag each to its place.`, wrong: true };
  if (fit.camera.misfit > POOR_FIT)
    return { words: `That is no ${noun} of this size. Choose its size, or check the corners.`, wrong: true };
  if (fit.error > USELESS * ground.inch)
    return { words: `The ${noun} is too small in the photo to go by. Mark something larger.`, wrong: true };
  const error = `Tracing may be off by ${measured(fit.error, ground)}, and close calls will allow for that.`;
  const height = measured(Math.round(fit.camera.place[2]), ground);
  if (fit.camera.guessed) return { words: `${error} Taken from ${height} up? That is a guess: correct it if you can.` };
  if (fit.error > ROUGH * ground.inch)
    return { words: `${error} A larger rectangle or a nearer photo would do better.`, wrong: true };
  return { words: `${error} Taken from about ${height} up.` };
}
