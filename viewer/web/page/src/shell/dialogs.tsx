/** The table's menu, a new table, and what to do when the file has changed on disk. */

import { useState } from "preact/hooks";
import type { App } from "../app/app";
import type { EditMode } from "../editor/edit-mode";
import { times, type XY } from "../geometry/plane";
import { Dialog } from "../panels/dialog";
import { CameraButton, PhotoButton } from "../panels/photo-buttons";
import type { Keys } from "../table/keys";
import { INCH, type LengthUnit } from "../table/state";
import { spoken, titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Field, Measure, Pair, YesOrNo } from "../widgets/fields";
import { Icon } from "../widgets/icons";
import { inUnits, UsualSizes } from "../widgets/table-sizes";

export function Menu({ app }: { app: App }) {
  const { state, ground, session, photos } = app;
  const remark = () => {
    app.open(null);
    photos.marking = photos.current;
  };
  return (
    <Dialog app={app} title="This table">
      <div class="row">
        <Field label="Name" value={state.scene.name} set={(name) => session.set({ name: name || null })} />
        <Choice
          label="Rule set"
          value={state.rules}
          options={state.rule_sets.map((name) => [name, titled(name)])}
          set={(rules) => session.set({ rules })}
        />
      </div>
      {!ground.board && (
        <div class="row">
          <Pair
            labels={[`Width, ${ground.unit}`, `Depth, ${ground.unit}`]}
            value={ground.size}
            set={(size) => session.set({ size })}
          />
        </div>
      )}
      <Settings app={app} />
      <div class="list">
        <Button icon="add" label="New table or board" act={() => app.open("new")} />
        <Button icon="open" label="Open a tournament layout" act={() => app.open("layouts")} />
        {!ground.board && <PhotoButton app={app} label="Trace a photo" />}
        {!ground.board && <CameraButton app={app} label="Take a photo to trace" />}
        {photos.current && <Button icon="fit" label="Move the photo's corners" act={remark} />}
        {photos.current && <Button icon="delete" label="Remove the photo" act={photos.forget} />}
        <Download file="battle.html" label="Download a page to share" />
        <Download file="table.toml" label="Download the table file" />
        <Button icon="undo" label="Go back to the saved file" act={() => reopen(app)} />
      </div>
      <p class="aside">
        Saves to {state.file}. Fingerprint {state.fingerprint}.
      </p>
    </Dialog>
  );
}

function Settings({ app: { state, session } }: { app: App }) {
  const set = (name: string, value: unknown) =>
    session.set(() => ({ settings: { ...(session.state.document.settings as Keys), [name]: value } }));
  return (
    <details>
      <summary>The rule set's settings</summary>
      <div class="fields wide">
        {Object.entries(state.settings).map(([name, value]) => {
          const label = spoken(name);
          const entry = { label, set: (given: unknown) => set(name, given) };
          const options = state.choices[name]?.map((word): [string, string] => [word, titled(word)]);
          if (typeof value === "boolean") return <YesOrNo key={name} value={value} {...entry} />;
          if (options) return <Choice key={name} value={`${value}`} options={options} {...entry} />;
          return <Measure key={name} value={value} {...entry} />;
        })}
      </div>
    </details>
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

async function reopen(app: App): Promise<void> {
  if (await app.session.reopen()) app.open(null);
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
    const document = hexes ? { rules: "panzerblitz", board: { rows, columns } } : { units, size };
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
            <Pair labels={["Width", "Depth"]} value={size} set={setSize} />
            <Choice label="Units" value={units} options={Object.keys(INCH).map((name) => [name, name])} set={convert} />
          </div>
        </>
      )}
      <p class="aside">
        It takes this table's place, for everyone, and Save will write it to {app.state.file}. Undo brings this one
        back.
      </p>
      <Button icon="tick" label="Create" primary act={create} />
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
