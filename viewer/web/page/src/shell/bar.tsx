import type { App } from "../app/app";
import { measured, titled } from "../table/words";
import { Button } from "../widgets/button";

/** A name of more letters than this is set smaller, on two lines, so that a phone shows it whole. */
const LONG_NAME = 13;

export function Bar({ app }: { app: App }) {
  const { state, ground, session } = app;
  const { live } = app.source;
  const size = ground.board
    ? `${ground.board.hexes.length} hexes`
    : `${Number(ground.size[0].toFixed(2))} × ${measured(ground.size[1], ground)}`;
  return (
    <header class="bar" data-revision={session.pending ? "pending" : state.revision}>
      {live && <Button icon="menu" label="Menu" bare act={() => app.open("menu")} />}
      <div class="title">
        <h1 class={state.scene.name.length > LONG_NAME ? "long" : undefined}>{state.scene.name}</h1>
        {!session.trouble ? (
          <p>
            {state.seat ? (state.seat.side ?? "Umpire") : size} · {titled(state.rules)}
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
          {state.seat ? (
            <Button label="Share" act={() => location.assign(`/#share=${location.pathname}`)} />
          ) : (
            <Button label={state.saved ? "Saved" : "Save"} primary={!state.saved} act={() => app.save()} />
          )}
        </>
      )}
    </header>
  );
}
