import { render } from "preact";
import { App } from "./app";
import { exported, server, wordsOf } from "./table/source";
import { Page } from "./ui/page";
import "./style/frame.css";
import "./style/controls.css";
import "./style/overlay.css";

const root = document.getElementById("app") as HTMLElement;
const stored = document.getElementById("crestline-data");
const source = stored ? exported(JSON.parse(stored.textContent)) : server;

source.state().then(
  (state) => new App(source, state, (app) => render(<Page app={app} />, root)),
  (error) => render(<p class="failure">{wordsOf(error)}</p>, root),
);
