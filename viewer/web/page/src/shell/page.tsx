/** The whole page: a bar, the table, the sheet that holds the ruling, and the modes. */

import { useEffect } from "preact/hooks";
import type { App } from "../app/app";
import type { EditMode } from "../editor/edit-mode";
import { Button, Redraw } from "../widgets/button";
import { Bar } from "./bar";
import { Conflict, Drop, Menu, NewTable } from "./dialogs";
import { pressKey } from "./keyboard";
import { Layouts } from "./layouts";
import { PhotoWizard } from "./photo-wizard";
import { Sheet } from "./sheet";
import { TableView } from "./table-view";

const DIALOGS = { menu: Menu, new: NewTable, layouts: Layouts, conflict: Conflict };

export function Page({ app, editor }: { app: App; editor: EditMode }) {
  const { name } = app.state.scene;
  const Open = app.dialog && DIALOGS[app.dialog];
  useEffect(() => addEventListener("keydown", (event) => pressKey(app, event)), [app]);
  useEffect(() => {
    document.title = `${name} · Crestline`;
  }, [name]);
  return (
    <Redraw.Provider value={app.redraw}>
      <div class={`page ${app.sheet}`}>
        <Bar app={app} />
        <TableView app={app} />
        <Sheet app={app} />
        <nav class="modes" aria-label="Modes">
          {app.modes.map((mode) => (
            <Button
              key={mode.name}
              icon={mode.name.toLowerCase()}
              label={mode.name}
              on={mode === app.mode}
              act={() => app.enter(mode)}
            />
          ))}
        </nav>
      </div>
      {Open && <Open app={app} editor={editor} />}
      {app.replacement && <Drop app={app} />}
      {app.photos.marking && <PhotoWizard app={app} editor={editor} photo={app.photos.marking} />}
    </Redraw.Provider>
  );
}
