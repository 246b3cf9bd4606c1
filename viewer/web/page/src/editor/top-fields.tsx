/** The shape of a feature's top: a hill's profile, and a building's roof. */

import type { App } from "../app/app";
import type { Keys } from "../table/keys";
import { titled } from "../table/words";
import { Choice, Measure } from "../widgets/fields";

interface Fields {
  app: App;
  entry: Keys;
  change(keys: Keys): unknown;
}

const named = (words: string[]) => words.map((word): [string, string] => [word, titled(word)]);

/** A hill with no profile of its own has the table's. */
export const profileOf = (app: App, entry: Keys): string =>
  `${entry.profile ?? app.state.settings.hill_profile ?? "stepped"}`;

export function ProfileChoice({ app, entry, change }: Fields) {
  const set = (profile: string) => change({ profile: profile === profileOf(app, {}) ? undefined : profile });
  return <Choice label="Profile" value={profileOf(app, entry)} options={named(["stepped", "sloped"])} set={set} />;
}

export function RoofFields({ app, entry, change }: Fields) {
  const roof = `${entry.roof ?? "flat"}`;
  // A flat roof may not have a height.
  const set = (next: string) => change(next === "flat" ? { roof: undefined, roof_height: undefined } : { roof: next });
  return (
    <>
      <Choice label="Roof" value={roof} options={named(["flat", "gable", "hip"])} set={set} />
      {roof !== "flat" && (
        <Measure
          label="Roof height"
          value={entry.roof_height}
          usual={app.ground.inch}
          set={(roof_height) => change({ roof_height })}
        />
      )}
    </>
  );
}
