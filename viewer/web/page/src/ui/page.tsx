/** The whole page: a bar, the table, the sheet that holds the ruling, and the modes. */
import { useEffect, useRef } from "preact/hooks";
import type { App } from "../app";
import { PhotoWizard } from "../photo/wizard";
import { ownTouches } from "../stage/gestures";
import { Button, Redraw } from "./controls";
import { Conflict, Menu, NewTable } from "./dialogs";
import { TableView } from "./table";
import { measured, titled } from "./words";

const DIALOGS = { menu: Menu, new: NewTable, conflict: Conflict };

export function Page({ app }: { app: App }) {
  const { name } = app.state.scene;
  const Open = app.dialog && DIALOGS[app.dialog];
  useEffect(() => addEventListener("keydown", (event) => press(app, event)), [app]);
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
      {Open && <Open app={app} />}
      {app.photos.marking && <PhotoWizard app={app} photo={app.photos.marking} />}
    </Redraw.Provider>
  );
}

function Bar({ app }: { app: App }) {
  const { state, ground, session } = app;
  const { live } = app.source;
  const size = ground.board
    ? `${ground.board.hexes.length} hexes`
    : `${Number(ground.size[0].toFixed(2))} × ${measured(ground.size[1], ground)}`;
  return (
    <header class="bar" data-revision={session.pending ? "pending" : state.revision}>
      {live && <Button icon="menu" label="Menu" bare act={() => app.open("menu")} />}
      <div class="title">
        <h1>{state.scene.name}</h1>
        {!session.trouble ? (
          <p>
            {size} · {titled(state.rules)}
            {!live && ` · ${state.fingerprint}`}
          </p>
        ) : (
          <p class="lost">{session.trouble}</p>
        )}
      </div>
      {live && (
        <>
          <Button icon="undo" label="Undo" bare disabled={!session.undos.length} act={session.undo} />
          <Button icon="redo" label="Redo" bare disabled={!session.redos.length} act={session.redo} />
          <Button label={state.saved ? "Saved" : "Save"} primary={!state.saved} act={() => app.save()} />
        </>
      )}
    </header>
  );
}

const HEIGHTS = ["low", "middle", "high"] as const;

/** On a phone its grip is tapped to open it wide, or swiped up and down. */
function Sheet({ app }: { app: App }) {
  const start = useRef(0);
  const press = (event: PointerEvent) => {
    start.current = event.clientY;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const resize = (rise: number) => {
    const toggled = app.sheet === "middle" ? "high" : "middle";
    app.sheet = Math.abs(rise) < 12 ? toggled : (HEIGHTS[HEIGHTS.indexOf(app.sheet) + Math.sign(rise)] ?? app.sheet);
    app.redraw();
  };
  return (
    <section class="sheet" aria-label={app.mode.name}>
      <button
        type="button"
        class="grab"
        aria-label="Show more or less"
        {...ownTouches}
        onPointerDown={press}
        onPointerUp={(event) => resize(start.current - event.clientY)}
        onClick={(event) => event.detail || resize(0)}
      />
      <div class="panel" key={app.mode.name}>
        {app.mode.panel()}
      </div>
    </section>
  );
}

function press(app: App, event: KeyboardEvent): void {
  const target = event.target as Element;
  const { mode, session, view } = app;
  if (target.closest("input, select, dialog")) return;
  const commands: Record<string, () => unknown> = {
    z: event.shiftKey ? session.redo : session.undo,
    y: session.redo,
    s: () => app.save(),
  };
  const plain: Record<string, () => unknown> = {
    escape: () => (view.eye ? view.lookAlong(null) : mode.clear()),
    delete: () => mode.erase?.(),
    backspace: () => mode.erase?.(),
    ...(target.closest("button, a, summary") ? {} : { enter: () => mode.confirm?.() }),
  };
  const act = (event.ctrlKey || event.metaKey ? app.source.live && commands : plain) || {};
  if (!act[event.key.toLowerCase()]) return;
  event.preventDefault();
  act[event.key.toLowerCase()]?.();
  app.redraw();
}
