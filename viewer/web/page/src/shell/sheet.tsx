/** The sheet that holds the present mode's panel. */
import { useRef } from "preact/hooks";
import type { App } from "../app/app";
import { Notice } from "../panels/dialog";
import { ownTouches } from "../stage/gestures";

const HEIGHTS = ["low", "middle", "high"] as const;

/** On a phone its grip is tapped to open it wide, or swiped up and down. */
export function Sheet({ app }: { app: App }) {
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
      {!app.dialog && !app.photos.marking && app.notice?.tone === "bad" && <Notice app={app} />}
      <div class="panel" key={app.mode.name}>
        {app.mode.panel()}
      </div>
    </section>
  );
}
