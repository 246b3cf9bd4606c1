/** The selected unit's name, type and measurements. */
import type { App } from "../app/app";
import type { Keys } from "../table/keys";
import type { Unit } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Choice, Field, Measure, Pair, YesOrNo } from "../widgets/fields";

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
            <Field label="Hex" value={unit.hex} set={(at) => change({ at, paid: undefined })} />
            <YesOrNo
              label="Dispersed"
              value={!!unit.entry.dispersed}
              set={(on) => change({ dispersed: on || undefined })}
            />
          </>
        ) : (
          <>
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
    </>
  );
}
