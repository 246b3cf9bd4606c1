/** Over the table: which floor the unit or squad in hand stands on. It shows only where there is a choice. */
import type { App } from "../app/app";
import { storeyBelow, storeyOf, storeysAt } from "../table/storeys";
import { measured } from "../table/words";
import { Button } from "../widgets/button";

export function StoreyPicker({ app }: { app: App }) {
  const { ground, display } = app;
  const models = app.models(display.inHand);
  const storeys = storeysAt(
    ground.slabs,
    models.map(({ at }) => at),
  );
  if (!storeys.length || !app.source.live || app.view.eye) return null;
  const occupied = models.map((model) => storeyOf(ground.slabs, model));
  // A model with no floor of that height over it goes as high as it can.
  const climb = (height: number) =>
    app.session.changeAll(models, ({ at }) => ({ z: storeyBelow(ground.slabs, at, height), paid: undefined }));
  return (
    <div class="storeys" role="toolbar" aria-label="Storey">
      <span>{display.inHand}</span>
      <Button label="Ground" on={occupied.includes(undefined)} act={() => climb(0)} />
      {storeys.map((top) => (
        <Button key={top} label={`↑ ${measured(top, ground)}`} on={occupied.includes(top)} act={() => climb(top)} />
      ))}
    </div>
  );
}
