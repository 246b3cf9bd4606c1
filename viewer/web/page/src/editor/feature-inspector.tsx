/** The exact measurements of the selected feature. Lengths go to the server as typed, so `6ft` will do. */

import type { App } from "../app/app";
import type { XY } from "../geometry/plane";
import { TracingChoice } from "../panels/photo-buttons";
import { type Keys, same } from "../table/keys";
import { type Outline, outlineAddress, type Part, partsOf, replacing, valueAt } from "../table/outlines";
import type { Feature } from "../table/state";
import { Button } from "../widgets/button";
import { Choice, Field, Measure, Pair, YesOrNo } from "../widgets/fields";
import type { Selection } from "./contracts";
import { ShellFields, SideChoice } from "./entry-fields";
import { KeepButton } from "./kit-buttons";
import { OpeningButtons, OpeningFields } from "./opening-fields";
import { TagPicker } from "./tag-picker";
import { ProfileChoice, profileOf, RoofFields } from "./top-fields";

interface Inspected {
  app: App;
  feature: Feature;
  selection: Selection;
}

export function FeatureInspector({ app, feature, selection }: Inspected) {
  const { entry } = feature;
  const kind = app.ground.kindOf(feature);
  const hasContours = kind.form === "contours";
  const isSloped = hasContours && profileOf(app, entry) === "sloped";
  const change = (keys: Keys) => app.session.change(feature, keys);
  const measure = (key: string, label: string, usual?: number) => (
    <Measure label={label} value={entry[key]} usual={usual} set={(value) => change({ [key]: value })} />
  );
  const included = (key: string, label: string) => (
    <YesOrNo label={label} value={entry[key] !== false} set={(on) => change({ [key]: on ? undefined : false })} />
  );
  const hasUnderside = kind.is_bridge || kind.look === "slab";
  const address = outlineAddress(entry, selection.contour);
  const outline = valueAt(entry, address) as Outline | undefined;
  return (
    <>
      <div class="row">
        <Field
          label={`${kind.label}'s name`}
          value={feature.name}
          set={(name) => change({ name: name || undefined })}
        />
        <Button icon="delete" label="Delete" act={selection.erase} />
      </div>
      {hasContours && <Contours app={app} feature={feature} selection={selection} />}
      {kind.takes_openings && <OpeningButtons feature={feature} selection={selection} />}
      {kind.takes_tags && (
        <TagPicker offered={app.state.policy.terrain_tags} value={entry.tags} set={(tags) => change({ tags })} />
      )}
      <div class="fields">
        {kind.look === "border" && <SideChoice app={app} entry={entry} change={change} />}
        {kind.look === "shell" && (
          <>
            <ShellFields entry={entry} change={change} />
            {measure("storey_height", "Storey height")}
            {measure("floor_depth", "Floor depth")}
            {included("windows", "Windows")}
            {included("door", "Door")}
          </>
        )}
        {!!kind.height && measure("height", hasUnderside ? "Thickness" : "Height", kind.height)}
        {!!kind.width && measure("width", "Width", kind.width)}
        {kind.is_bridge && measure("class", "Class", 1)}
        {hasUnderside && measure("base", "Underside at")}
        {hasContours && measure("level", "First level", 1)}
        {kind.look === "house" && <RoofFields app={app} entry={entry} change={change} />}
        {hasContours && <ProfileChoice app={app} entry={entry} change={change} />}
        {hasContours && (
          <Choice
            label="Crest"
            value={entry.crest === false ? "off" : "on"}
            options={[
              ["on", isSloped ? "Rises" : "Blocks"],
              ["off", isSloped ? "Flat top" : "None"],
            ]}
            set={(crest) => change({ crest: crest === "on" ? undefined : false })}
          />
        )}
        {feature.crest && (
          <Pair
            labels={["Summit east", "Summit north"]}
            value={feature.crest.summit.slice(0, 2) as XY}
            set={(summit) => change({ summit })}
          />
        )}
        {!!entry.at && <Pair labels={["East", "North"]} value={entry.at as XY} set={(at) => change({ at })} />}
        {kind.form === "model" && !!entry.at && measure("facing", "Facing", 0)}
      </div>
      <OpeningFields app={app} feature={feature} />
      {partsOf(entry, selection.contour).map((part, n) => (
        <PartFields
          key={part.address.join()}
          app={app}
          feature={feature}
          selection={selection}
          part={part}
          main={n === 0}
        />
      ))}
      <div class="row">
        {outline && kind.form !== "box" && (
          <Button icon="add" label="Cut a hole" act={() => selection.editor.startDrawing(kind, { feature, address })} />
        )}
        {outline && "outer" in outline && (
          <Button label="Fill the holes" act={() => change(replacing(entry, address, outline.outer))} />
        )}
        <KeepButton app={app} kit={selection.editor.kit} feature={feature} />
        <TracingChoice app={app} />
      </div>
    </>
  );
}

function Contours({ app, feature, selection }: Inspected) {
  const contours = feature.entry.contours as Outline[];
  const remove = () => app.session.change(feature, { contours: contours.toSpliced(selection.contour, 1) });
  return (
    <div class="row scrolling">
      <span class="caption">Contour</span>
      {contours.map((_, n) => (
        <Button key={n} label={`${n + 1}`} on={n === selection.contour} act={() => selection.choose(feature, n)} />
      ))}
      <Button icon="add" label="Stack" act={() => selection.editor.startDrawing(app.ground.kindOf(feature))} />
      {contours.length > 1 && <Button icon="close" label="Remove" act={remove} />}
    </div>
  );
}

/** A box or oval's measurements, or those of the corner that was tapped. */
function PartFields({ app, feature, selection, part, main }: Inspected & { part: Part; main: boolean }) {
  const { shape, address, closed } = part;
  const set = (value: unknown) => app.session.change(feature, replacing(feature.entry, address, value));
  if (!Array.isArray(shape)) {
    return (
      <div class="fields">
        <Pair
          labels={["Centre east", "Centre north"]}
          value={shape.centre}
          set={(centre) => set({ ...shape, centre })}
        />
        <Measure label="Facing" value={shape.facing} usual={0} set={(facing) => set({ ...shape, facing })} />
        <Pair labels={["Across", "Along"]} value={shape.size} set={(size) => set({ ...shape, size })} />
      </div>
    );
  }
  const index = same(selection.corner?.address, address) ? (selection.corner?.index ?? -1) : -1;
  const corner = shape[index];
  if (!corner)
    return main && !selection.corner ? <p class="aside">Tap a corner to type its place. Drag a + to add one.</p> : null;
  const remove = () => {
    selection.corner = null;
    void set(shape.toSpliced(index, 1));
  };
  return (
    <div class="row">
      <Pair labels={["Corner east", "Corner north"]} value={corner} set={(point) => set(shape.with(index, point))} />
      {shape.length > (closed ? 3 : 2) && <Button icon="close" label="Remove corner" act={remove} />}
    </div>
  );
}
