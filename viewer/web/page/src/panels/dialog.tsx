/** A window over the page, and the notice that shows in it or over the table. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app";
import { Button } from "../widgets/button";

export function Notice({ app }: { app: App }) {
  if (!app.notice) return null;
  return (
    <div class={`notice ${app.notice.tone}`} role="alert">
      <p>{app.notice.words}</p>
      <Button icon="close" label="Dismiss" bare act={() => Object.assign(app, { notice: null })} />
    </div>
  );
}

interface Window {
  app: App;
  title: string;
  look?: string;
  close?(): void;
  children: ComponentChildren;
}

export function Dialog({ app, title, look, close = () => app.open(null), children }: Window) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={look} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" bare act={close} />
      </header>
      <Notice app={app} />
      {children}
    </dialog>
  );
}
