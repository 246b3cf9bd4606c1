/** The table on the screen: the 3D picture, what is drawn over it, and the camera's buttons. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { Notice } from "../panels/dialog";
import { StoreyPicker } from "../panels/storey-picker";
import { ownTouches, watchGestures } from "../stage/gestures";
import { type Picture, Stage } from "../stage/stage";
import { Button } from "../widgets/button";
import { Overlay } from "./overlay";

export function TableView({ app }: { app: App }) {
  const [surface, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [stage, setStage] = useState<Stage | "none" | null>(null);
  const { view, photos } = app;

  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    watchGestures(element, view, app);
    try {
      setStage(new Stage(canvas.current as HTMLCanvasElement, app.ground.palette, app.redraw));
    } catch {
      setStage("none");
    }
  }, [app]);

  const { size } = app.ground;
  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    const resize = () => view.resize([element.clientWidth || 1, element.clientHeight || 1], size);
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    resize();
    return () => observer.disconnect();
  }, [view, ...size]);

  useLayoutEffect(() => {
    if (stage instanceof Stage) stage.draw(pictureOf(app), view);
  });

  return (
    <main class="table">
      <div class="surface" ref={surface} {...ownTouches}>
        <canvas ref={canvas} />
        <Overlay app={app} />
      </div>
      {stage === "none" && <p class="failure">This browser cannot draw the table: WebGL is turned off.</p>}
      {app.display.caption && <p class="footnote">{app.display.caption}</p>}
      <div class={view.buttonsUpright && !view.eye ? "views upright" : "views"}>
        {view.eye ? (
          <Button icon="close" label="Back to the table" act={() => view.lookAlong(null)} />
        ) : (
          <>
            {photos.laid && app.display.tracing && view.above && (
              <Button
                icon="photo"
                label="Show the photo"
                bare
                on={!photos.hidden}
                act={() => Object.assign(photos, { hidden: !photos.hidden })}
              />
            )}
            <Button icon="solid" label="3D" on={!view.above} act={() => view.setAbove(false)} />
            <Button icon="plan" label="Plan" on={view.above} act={() => view.setAbove(true)} />
            <Button icon="fit" label="Whole table" bare act={() => view.fit()} />
          </>
        )}
      </div>
      <StoreyPicker app={app} />
      {!app.dialog && !photos.marking && app.notice?.tone === "good" && <Notice app={app} />}
    </main>
  );
}

function pictureOf(app: App): Picture {
  const { display, view, photos } = app;
  return {
    ground: app.ground,
    units: app.state.scene.units,
    shown: app.units,
    areas: display.marks?.filter((mark) => mark.type === "area") ?? [],
    lit: display.lit ?? [],
    hidden: display.hidden ?? null,
    photo: display.tracing && view.above && !photos.hidden ? photos.laid : null,
    tracing: display.tracing ?? { lift: 0 },
  };
}
