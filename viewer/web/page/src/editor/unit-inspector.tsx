/** The selected unit's name, type and measurements, and what the models of a selected squad share. */
import type { ComponentChildren } from "preact";
import type { App } from "../app/app";
import type { Keys } from "../table/keys";
import { shortName } from "../table/squads";
import type { Unit } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Field, Measure, Pair, YesOrNo } from "../widgets/fields";
import { SideChoice } from "./entry-fields";
import { TagPicker } from "./tag-picker";

export function typeOptions({ state }: App): [string, string][] {
  return Object.keys(state.catalogue).map((type) => [type, titled(type)]);
}

interface Inspected {
  app: App;
  erase(): void;
  /** Shown under the name. */
  children: ComponentChildren;
}

const BASES = ["round", "oval", "box"].map((shape): [string, string] => [shape, titled(shape)]);

export function SquadInspector({
  app,
  squad,
  erase,
  choose,
  children,
}: Inspected & { squad: string; choose(name: string): void }) {
  const models = app.models(squad);
  const first = models[0] as Unit;
  const change = (keys: Keys) => app.session.changeAll(models, () => keys);
  // Models that are named for their squad go on being so.
  const rename = async (name: string) => {
    const renamed = (unit: Unit) => (shortName(unit) === unit.name ? {} : { name: `${name} ${shortName(unit)}` });
    if (name && (await app.session.changeAll(models, (unit) => ({ squad: name, ...renamed(unit) })))) choose(name);
  };
  return (
    <>
      <div class="row">
        <Field label="Squad's name" value={squad} set={rename} />
        <Button icon="delete" label="Delete" act={erase} />
      </div>
      {children}
      <div class="fields">
        <Choice label="Type" value={first.type} options={typeOptions(app)} set={(type) => change({ type })} />
        <SideChoice app={app} entry={first.entry} change={change} />
      </div>
      <UnitTags app={app} unit={first} change={change} />
    </>
  );
}

function UnitTags({ app, unit, change }: { app: App; unit: Unit; change(keys: Keys): unknown }) {
  const offered = app.state.policy.unit_tags;
  return <TagPicker offered={offered} value={unit.entry.tags} fixed={unit.tags} set={(tags) => change({ tags })} />;
}

export function UnitInspector({ app, unit, erase, children }: Inspected & { unit: Unit }) {
  const change = (keys: Keys) => app.session.change(unit, keys);
  // A round base is as wide as it is long, and an oval one is not.
  const reshape = (shape: string) => {
    const [length, width, height] = unit.size;
    if (shape === "round") return change({ shape, size: [width, width, height] });
    return change(shape === "oval" && length === width ? { shape, size: [1.5 * length, width, height] } : { shape });
  };
  const size = (n: number, value: unknown) =>
    change({ size: value === undefined ? value : unit.size.with(n, value as number) });
  return (
    <>
      <div class="row">
        <Field label="Name" value={unit.name} set={(name) => change({ name: name || undefined })} />
        <Button icon="delete" label="Delete" act={erase} />
      </div>
      {children}
      <div class="fields">
        <Choice label="Type" value={unit.type} options={typeOptions(app)} set={(type) => change({ type })} />
        <Field label="Side" value={unit.side ?? ""} set={(side) => change({ side: side || undefined })} />
        {unit.hex ? (
          <>
            <Field label="Hex" value={unit.hex} set={(at) => change({ at, paid: undefined })} />
            <YesOrNo
              label="Dispersed"
              value={!!unit.entry.dispersed}
              set={(on) => change({ dispersed: on || undefined })}
            />
          </>
        ) : (
          <>
            <Field label="Squad" value={unit.squad ?? ""} set={(squad) => change({ squad: squad || undefined })} />
            <Choice label="Base" value={unit.shape} options={BASES} set={reshape} />
            <Measure label="Facing" value={unit.facing} set={(facing) => change({ facing })} />
            <Pair labels={["East", "North"]} value={unit.at} set={(at) => change({ at, paid: undefined })} />
            <Measure label="Feet at" value={unit.entry.z} usual={unit.z} set={(z) => change({ z })} />
            {["Length", "Width", "Height"].map((label, n) => (
              <Measure key={label} label={label} value={unit.size[n]} set={(value) => size(n, value)} />
            ))}
            <Measure label="Eye height" value={unit.entry.eye} usual={unit.eye} set={(eye) => change({ eye })} />
          </>
        )}
      </div>
      <UnitTags app={app} unit={unit} change={change} />
    </>
  );
}
