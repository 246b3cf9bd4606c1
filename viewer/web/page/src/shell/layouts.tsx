/** Open a tournament layout: pick its files, choose one of the layouts in them, and read what was assumed. */

import { useState } from "preact/hooks";
import type { App } from "../app/app";
import { request, wordsOf } from "../client/source";
import type { EditMode } from "../editor/edit-mode";
import { Dialog } from "../panels/dialog";
import type { Keys } from "../table/keys";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icons";

/** The text of each file, by its name. */
type Files = Record<string, string>;

export function Layouts({ app, editor }: { app: App; editor: EditMode }) {
  const [files, setFiles] = useState<Files>({});
  const [layouts, setLayouts] = useState<[id: string, name: string][]>([]);
  const [account, setAccount] = useState<string | null>(null);
  const refused = (error: unknown) => app.tell(wordsOf(error), "bad");

  // Some phones pick one file at a time, so each pick adds to the last. A pick that is refused is dropped.
  const pick = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const picked = await Promise.all([...(input.files ?? [])].map(async (file) => [file.name, await file.text()]));
    input.value = "";
    const all = { ...files, ...Object.fromEntries(picked) };
    const answer = await request<{ layouts: typeof layouts }>("layouts", { files: all }).catch(refused);
    if (!answer) return;
    setFiles(all);
    setLayouts(answer.layouts);
    app.open("layouts");
  };

  const open = async (layout: string) => {
    const answer = await request<{ document: Keys; text: string }>("layout", { files, layout }).catch(refused);
    if (!answer) return;
    app.replaceTable(async () => {
      if (!(await app.session.replace(answer.document))) return;
      app.photos.forget();
      editor.startDeploying();
      setAccount(answer.text);
    });
  };

  if (account !== null) {
    return (
      <Dialog app={app} title={app.state.scene.name}>
        <Button icon="add" label="Add squads" primary act={() => app.open(null)} />
        <p class="aside account">{account}</p>
      </Dialog>
    );
  }
  const names = Object.keys(files);
  return (
    <Dialog app={app} title="Open a layout">
      <label class={names.length ? "button" : "button primary"}>
        <Icon name="open" />
        <span>{names.length ? "Add a file" : "Choose the files"}</span>
        <input type="file" accept=".json,application/json" multiple onChange={pick} />
      </label>
      <p class="aside">
        {names.length
          ? `From ${names.join(", ")}. A layout takes this table's place, for everyone. Undo brings this one back.`
          : "Choose terrain-layouts.json, with terrain-templates.json, and deployment-patterns.json for the zones."}
      </p>
      <div class="list layouts">
        {layouts.map(([id, name]) => (
          <Button key={id} label={name} act={() => open(id)} />
        ))}
      </div>
    </Dialog>
  );
}
