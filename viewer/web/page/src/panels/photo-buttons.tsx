/** The photograph's buttons in the editor. */
import type { App } from "../app/app";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icons";

interface Chooser {
  app: App;
  label: string;
  primary?: boolean;
  capture?: "environment";
}

export function PhotoButton({ app, label, primary, capture }: Chooser) {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void app.photos.open(file);
    input.value = "";
  };
  return (
    <label class={primary ? "button primary" : "button"}>
      <Icon name="photo" />
      <span>{label}</span>
      <input type="file" accept="image/*" capture={capture} onChange={chosen} />
    </label>
  );
}

/** Not every phone's file chooser offers the camera, so it has a button of its own. */
export function CameraButton(chooser: Chooser) {
  return matchMedia("(pointer: coarse)").matches ? <PhotoButton {...chooser} capture="environment" /> : null;
}

export function TracingChoice({ app: { photos } }: { app: App }) {
  if (!photos.laid) return null;
  return (
    <div class="row">
      <span class="caption">In the photo, trace its</span>
      <Button label="Top" on={!photos.foot} act={() => Object.assign(photos, { foot: false })} />
      <Button label="Foot" on={photos.foot} act={() => Object.assign(photos, { foot: true })} />
      <p class="aside">The photo shifts so that things of this height lie in their true places.</p>
    </div>
  );
}
