/** The table's menu, a new table, and what to do when the file has changed on disk. */

import { useState } from "preact/hooks";
import type { App } from "../app/app";
import type { EditMode } from "../editor/edit-mode";
import { times, type XY } from "../geometry/plane";
import { Dialog } from "../panels/dialog";
import { CameraButton, PhotoButton } from "../panels/photo-buttons";
import type { Keys } from "../table/keys";
import { INCH, type LengthUnit, ownSide } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Field, Pair } from "../widgets/fields";
import { Icon } from "../widgets/icons";
import { SizeFields } from "../widgets/length-field";
import { inUnits, UsualSizes } from "../widgets/table-sizes";
import { changeRules, changeUnits } from "./converting";
import { Settings } from "./settings";

const UNITS = Object.keys(INCH).map((name): [string, string] => [name, name]);

export function Menu({ app }: { app: App }) {
  const { state } = app;
  const side = ownSide(state);
  return (
    <Dialog app={app} title="This table">
      {side === null ? (
        <TableMenu app={app} />
      ) : (
        <p>
          You play {side}. You see your own units, and the enemies that they see. Only the umpire changes anything else.
        </p>
      )}
      <div class="list">
        <Download file="battle.html" label="Download a page to share" />
        <Download file="table.toml" label="Download the table file" />
        {state.seat ? (
          <Button icon="open" label="All my tables" act={() => location.assign("/")} />
        ) : (
          <Button icon="undo" label="Go back to the saved file" act={() => reopen(app)} />
        )}
      </div>
      <p class="aside">
        {state.seat ? "The host keeps each edit" : `Saves to ${state.file}`}. Fingerprint {state.fingerprint}.
      </p>
    </Dialog>
  );
}

function TableMenu({ app }: { app: App }) {
  const { state, ground, session, photos } = app;
  const remark = () => {
    app.open(null);
    photos.marking = photos.current;
  };
  return (
    <>
      <div class="row">
        <Field label="Name" value={state.scene.name} set={(name) => session.set({ name: name || null })} />
        <Choice
          label="Rule set"
          value={state.rules}
          options={state.rule_sets.map((name) => [name, titled(name)])}
          set={(rules) => changeRules(app, rules)}
        />
      </div>
      {ground.board ? <BoardSizes app={app} /> : <TableSize app={app} />}
      <Settings app={app} />
      <div class="list">
        <Button icon="add" label="New table or board" act={() => app.open("new")} />
        <Button icon="open" label="Open a tournament layout" act={() => app.open("layouts")} />
        {!ground.board && <PhotoButton app={app} label="Trace a photo" />}
        {!ground.board && <CameraButton app={app} label="Take a photo to trace" />}
        {photos.current && <Button icon="fit" label="Move the photo's corners" act={remark} />}
        {photos.current && <Button icon="delete" label="Remove the photo" act={photos.forget} />}
      </div>
    </>
  );
}

function TableSize({ app }: { app: App }) {
  const { size, unit } = app.ground;
  return (
    <div class="row">
      <Pair labels={[`Width, ${unit}`, `Depth, ${unit}`]} value={size} set={(size) => app.session.set({ size })} />
      <Choice label="Units" value={unit} options={UNITS} set={(units) => changeUnits(app, units)} />
    </div>
  );
}

/** The file's `board` is one board, or a list of those that are joined. */
function BoardSizes({ app: { state, session } }: { app: App }) {
  const boards = () => [session.state.document.board].flat() as Keys[];
  const resize = (number: number, [columns, rows]: XY) =>
    session.set(() => {
      const resized = { ...boards()[number], columns, rows };
      return { board: Array.isArray(state.document.board) ? boards().with(number, resized) : resized };
    });
  return (
    <>
      {boards().map(({ name, columns, rows }, number, all) => {
        const whose = all.length > 1 ? ` of board ${name ?? number + 1}` : "";
        return (
          <div key={number} class="row">
            <Pair
              labels={[`Columns${whose}`, `Rows${whose}`]}
              value={[columns, rows] as XY}
              set={(size) => resize(number, size)}
            />
          </div>
        );
      })}
    </>
  );
}

function Download({ file, label }: { file: string; label: string }) {
  return (
    <a class="button" href={`page/download/${file}`} download>
      <Icon name="download" />
      <span>{label}</span>
    </a>
  );
}

function reopen(app: App): void {
  app.replaceTable(async () => (await app.session.reopen()) && app.open(null));
}

export function Drop({ app }: { app: App }) {
  const close = () => {
    app.replacement = null;
    app.redraw();
  };
  const drop = () => {
    app.replacement?.();
    close();
  };
  return (
    <Dialog app={app} title="Drop everyone's work?" close={close}>
      <p>
        {app.state.seat ? "This table" : `Every edit that is not saved to ${app.state.file}`} will go, on every phone.
        Only Undo on this phone can bring it back.
      </p>
      <div class="list">
        <Download file="table.toml" label="Download it first" />
        <Button icon="delete" label="Drop it" act={drop} />
        <Button icon="tick" label="Keep it" primary act={close} />
      </div>
    </Dialog>
  );
}

export function NewTable({ app, editor }: { app: App; editor: EditMode }) {
  const [hexes, setHexes] = useState(false);
  const [units, setUnits] = useState<LengthUnit>(app.ground.unit);
  const [size, setSize] = useState(inUnits([72, 48], units));
  const [[columns, rows], setGrid] = useState<XY>([12, 14]);
  const convert = (to: string) => {
    setSize(inUnits(times(size, 1 / INCH[units]), to as LengthUnit));
    setUnits(to as LengthUnit);
  };
  const create = async () => {
    const document = hexes ? { board: { rows, columns } } : { units, size };
    if (!(await app.session.replace({ format: 1, ...document }))) return;
    app.photos.forget();
    app.open(null);
    editor.startAfresh();
  };
  return (
    <Dialog app={app} title="New table or board">
      <div class="row">
        <Button icon="slopes" label="Free table" on={!hexes} act={() => setHexes(false)} />
        <Button icon="hexes" label="Hex board" on={hexes} act={() => setHexes(true)} />
      </div>
      {hexes ? (
        <div class="row">
          <Pair labels={["Columns", "Rows"]} value={[columns, rows]} set={setGrid} />
        </div>
      ) : (
        <>
          <UsualSizes value={size} unit={units} set={setSize} />
          <div class="row">
            <SizeFields labels={["Width", "Depth"]} value={size} unit={units} set={setSize} />
            <Choice label="Units" value={units} options={UNITS} set={convert} />
          </div>
        </>
      )}
      <p class="aside">
        It takes this table's place, for everyone{!app.state.seat && `, and Save will write it to ${app.state.file}`}.
        Undo brings this one back.
      </p>
      <Button icon="tick" label="Create" primary act={() => app.replaceTable(create)} />
    </Dialog>
  );
}

export function Conflict({ app }: { app: App }) {
  return (
    <Dialog app={app} title="The file has changed">
      <p>Something else has written to {app.state.file} since it was opened here. Nothing has been saved yet.</p>
      <div class="list">
        <Button icon="add" label="Save this table as a copy" act={() => app.save("copy")} />
        <Button icon="tick" label="Write over the file" act={() => app.save("overwrite")} />
        <Button icon="undo" label="Open the file instead" act={() => reopen(app)} />
      </div>
    </Dialog>
  );
}
