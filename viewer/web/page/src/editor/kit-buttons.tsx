/** The buttons that add to the user's kit, take from it and share it. */
import type { App } from "../app/app";
import type { Kit } from "../client/kit";
import { wordsOf } from "../client/source";
import { type KitPiece, pieceOf } from "../table/kits";
import type { Feature } from "../table/state";
import { counted } from "../table/words";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icons";

interface Keeper {
  app: App;
  kit: Kit;
}

export function KeepButton({ app, kit, feature }: Keeper & { feature: Feature }) {
  const piece = pieceOf(feature, app.state.document, app.ground.unit);
  if (!piece) return null;
  const keep = () => attempt(app, () => `It is in your kit as ${kit.keep(piece)}.`);
  return <Button icon="kit" label="Keep in my kit" act={keep} />;
}

export function KitButtons({ app, kit, chosen }: Keeper & { chosen: KitPiece | undefined }) {
  const load = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void attempt(app, async () => `Added ${counted(await kit.load(file), "piece")} to your kit.`);
    input.value = "";
  };
  const download = async () => {
    const href = URL.createObjectURL(new Blob([await kit.text(app.ground.unit)]));
    Object.assign(document.createElement("a"), { href, download: "my-kit.toml" }).click();
    return "Your kit is in my-kit.toml.";
  };
  const drop = (piece: KitPiece) => {
    kit.drop(piece);
    return `${piece.name} is no longer in your kit.`;
  };
  return (
    <div class="row scrolling">
      <label class="button">
        <Icon name="add" />
        <span>Load a kit</span>
        <input type="file" onChange={load} />
      </label>
      {kit.own.length > 0 && <Button icon="download" label="Download mine" act={() => attempt(app, download)} />}
      {chosen && kit.own.includes(chosen) && (
        <Button icon="delete" label="Remove from my kit" bare act={() => attempt(app, () => drop(chosen))} />
      )}
    </div>
  );
}

/** Do something to the kit, and tell the user what it says, or why it could not be done. */
async function attempt(app: App, work: () => Promise<string> | string): Promise<void> {
  try {
    app.tell(await work(), "good");
  } catch (error) {
    app.tell(wordsOf(error), "bad");
  }
}
