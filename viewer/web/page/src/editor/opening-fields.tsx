/** A wall's doors and windows: buttons to add one with a tap, and the measurements of each. */

import type { App } from "../app/app";
import type { Opening } from "../table/openings";
import type { Feature } from "../table/state";
import { titled } from "../table/words";
import { Button } from "../widgets/button";
import { Measure } from "../widgets/fields";
import type { Selection } from "./contracts";

export const openingsOf = ({ entry }: Feature): Opening[] => (entry.openings as Opening[] | undefined) ?? [];

export function OpeningButtons({ feature, selection }: { feature: Feature; selection: Selection }) {
  return (
    <div class="row">
      {(["door", "window"] as const).map((sort) => {
        const isOn = selection.cutting === sort;
        const toggle = () => Object.assign(selection, { cutting: isOn ? null : sort });
        return <Button key={sort} icon="add" label={titled(sort)} on={isOn} act={toggle} />;
      })}
      {selection.cutting && <span class="caption">Tap the {feature.kind}.</span>}
    </div>
  );
}

export function OpeningFields({ app, feature }: { app: App; feature: Feature }) {
  const openings = openingsOf(feature);
  const set = (next: Opening[]) => app.session.change(feature, { openings: next.length ? next : undefined });
  return (
    <>
      {openings.map((opening, n) => (
        <div key={n} class="opening">
          {(["from", "to", "sill", "top"] as const).map((key) => (
            <Measure
              key={key}
              label={titled(key)}
              value={opening[key]}
              set={(value) => set(openings.with(n, { ...opening, [key]: value }))}
            />
          ))}
          <Button icon="close" label={`Remove opening ${n + 1}`} bare act={() => set(openings.toSpliced(n, 1))} />
        </div>
      ))}
    </>
  );
}
