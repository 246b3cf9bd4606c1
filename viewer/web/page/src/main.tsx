/** Puts the page together: the source of its table, the app, the modes and the shell. */

import { render } from "preact";
import { App } from "./app/app";
import { exported, server, wordsOf } from "./client/source";
import { EditMode } from "./editor/edit-mode";
import { MeasureMode } from "./modes/measure";
import { MoveMode } from "./modes/move";
import { SightMode } from "./modes/sight";
import { TemplateMode } from "./modes/template";
import { Page } from "./shell/page";
import { customProperties } from "./table/palette";
import type { State } from "./table/state";
import "./style/frame.css";
import "./style/controls.css";
import "./style/overlay.css";
import "./style/kit.css";

const root = document.getElementById("app") as HTMLElement;
const stored = document.getElementById("crestline-data");
const source = stored ? exported(JSON.parse(stored.textContent)) : server;

source.state().then(start, (error) => render(<p class="failure">{wordsOf(error)}</p>, root));

function start(state: State): void {
  for (const [name, colour] of customProperties(state.palette)) root.style.setProperty(name, colour);
  const app = new App(source, state, () => render(<Page app={app} editor={editor} />, root));
  const sight = new SightMode(app);
  const editor = new EditMode(app);
  app.start([sight, new MoveMode(app, sight), new TemplateMode(app), new MeasureMode(app), editor]);
  if (editor.offered() && (app.blank || editor.drawing)) app.enter(editor);
}
