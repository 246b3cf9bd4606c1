/** The exact measurements of whatever is selected. Lengths go to the server as typed, so `6ft` will do. */
import type { App } from "../app";
import { TracingChoice } from "../photo/controls";
import { same } from "../table/history";
import type { XY } from "../table/plane";
import type { Feature, Keys, Unit } from "../table/types";
import { Button, Choice, Field, Measure, Pair, YesOrNo } from "../ui/controls";
import { titled } from "../ui/words";
import type { SelectTool } from "./select";
import { type Outline, outlineAddress, type Part, partsOf, replacing, valueAt } from "./shapes";

export function typeOptions({ state }: App): [string, string][] {
  return Object.keys(state.catalogue).map((type) => [type, titled(type)]);
}

export function UnitInspector({ app, unit, erase }: { app: App; unit: Unit; erase(): void }) {
  const change = (keys: Keys) => app.session.change(unit, keys);
  const size = (n: number, value: unknown) =>
    change({ size: value === undefined ? value : unit.size.with(n, value as number) });
  return (
    <>
      <div class="row">
        <Field label="Name" value={unit.name} set={(name) => change({ name: name || undefined })} />
        <Button icon="delete" label="Delete" act={erase} />
      </div>
      <div class="fields">
        <Choice label="Type" value={unit.type} options={typeOptions(app)} set={(type) => change({ type })} />
        <Field label="Side" value={unit.side ?? ""} set={(side) => change({ side: side || undefined })} />
        {unit.hex ? (
          <>
            <Field label="Hex" value={unit.hex} set={(at) => change({ at })} />
            <YesOrNo
              label="Dispersed"
              value={!!unit.entry.dispersed}
              set={(on) => change({ dispersed: on || undefined })}
            />
          </>
        ) : (
          <>
            <Measure label="Facing" value={unit.facing} set={(facing) => change({ facing })} />
            <Pair labels={["East", "North"]} value={unit.at} set={(at) => change({ at })} />
            <Measure label="Feet at" value={unit.entry.z} usual={unit.z} set={(z) => change({ z })} />
            {["Length", "Width", "Height"].map((label, n) => (
              <Measure key={label} label={label} value={unit.size[n]} set={(value) => size(n, value)} />
            ))}
            <Measure label="Eye height" value={unit.entry.eye} usual={unit.eye} set={(eye) => change({ eye })} />
          </>
        )}
      </div>
    </>
  );
}

interface Inspected {
  app: App;
  feature: Feature;
  tool: SelectTool;
}

export function FeatureInspector({ app, feature, tool }: Inspected) {
  const { entry, kind } = feature;
  const change = (keys: Keys) => app.session.change(feature, keys);
  const measure = (key: string, label: string, usual?: number) => (
    <Measure label={label} value={entry[key]} usual={usual} set={(value) => change({ [key]: value })} />
  );
  const usual = app.state.kinds[kind];
  const address = outlineAddress(entry, tool.contour);
  const outline = valueAt(entry, address) as Outline | undefined;
  return (
    <>
      <div class="row">
        <Field
          label={`${titled(kind)}'s name`}
          value={feature.name}
          set={(name) => change({ name: name || undefined })}
        />
        <Button icon="delete" label="Delete" act={tool.erase} />
      </div>
      {kind === "hill" && <Contours app={app} feature={feature} tool={tool} />}
      <div class="fields">
        {!!usual?.height && measure("height", kind === "bridge" ? "Thickness" : "Height", usual.height)}
        {!!usual?.width && measure("width", "Width", usual.width)}
        {kind === "bridge" && measure("class", "Class", 1)}
        {kind === "bridge" && measure("base", "Underside at")}
        {kind === "hill" && measure("level", "First level", 1)}
        {kind === "hill" && (
          <Choice
            label="Crest"
            value={entry.crest === false ? "off" : "on"}
            options={[
              ["on", "Blocks"],
              ["off", "None"],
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
        {!!entry.at && measure("facing", "Facing", 0)}
      </div>
      {partsOf(entry, tool.contour).map((part, n) => (
        <PartFields key={part.address.join()} app={app} feature={feature} tool={tool} part={part} main={n === 0} />
      ))}
      <div class="row">
        {outline && (
          <Button icon="add" label="Cut a hole" act={() => app.edit.startDrawing(kind, { feature, address })} />
        )}
        {outline && "outer" in outline && (
          <Button label="Fill the holes" act={() => change(replacing(entry, address, outline.outer))} />
        )}
        <TracingChoice app={app} />
      </div>
    </>
  );
}

function Contours({ app, feature, tool }: Inspected) {
  const contours = feature.entry.contours as Outline[];
  const remove = () => app.session.change(feature, { contours: contours.toSpliced(tool.contour, 1) });
  return (
    <div class="row scrolling">
      <span class="caption">Contour</span>
      {contours.map((_, n) => (
        <Button key={n} label={`${n + 1}`} on={n === tool.contour} act={() => tool.choose(feature, n)} />
      ))}
      <Button icon="add" label="Stack" act={() => app.edit.startDrawing("hill")} />
      {contours.length > 1 && <Button icon="close" label="Remove" act={remove} />}
    </div>
  );
}

/** A box or oval's measurements, or those of the corner that was tapped. */
function PartFields({ app, feature, tool, part, main }: Inspected & { part: Part; main: boolean }) {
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
  const index = same(tool.corner?.address, address) ? (tool.corner?.index ?? -1) : -1;
  const corner = shape[index];
  if (!corner)
    return main && !tool.corner ? <p class="aside">Tap a corner to type its place. Drag a + to add one.</p> : null;
  const remove = () => {
    tool.corner = null;
    void set(shape.toSpliced(index, 1));
  };
  return (
    <div class="row">
      <Pair labels={["Corner east", "Corner north"]} value={corner} set={(point) => set(shape.with(index, point))} />
      {shape.length > (closed ? 3 : 2) && <Button icon="close" label="Remove corner" act={remove} />}
    </div>
  );
}
