/** The keys that work anywhere on the page. */
import type { App } from "../app/app";

export function pressKey(app: App, event: KeyboardEvent): void {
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
