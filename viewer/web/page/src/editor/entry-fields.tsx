/** Fields that serve both for a feature that is about to be drawn and for one that is selected. */

import type { App } from "../app/app";
import type { Keys } from "../table/keys";
import { ownSide } from "../table/state";
import { Choice } from "../widgets/fields";

interface Fields {
  entry: Keys;
  change(keys: Keys): unknown;
}

const USUAL_SIDES = ["Blue", "Red"];
const STOREYS = ["1", "2", "3", "4", "5"];

const plainly = (words: string[]) => words.map((word): [string, string] => [word, word]);

/** The sides that the table has, made up to two. */
export function sidesOf({ state }: App): string[] {
  const own = ownSide(state);
  if (own !== null) return [own];
  const used = Object.keys(state.scene.sides);
  const sides = [...new Set([...used, ...USUAL_SIDES])].slice(0, Math.max(2, used.length));
  return sides.every((side) => USUAL_SIDES.includes(side)) ? USUAL_SIDES : sides;
}

export function SideChoice({ app, entry, change }: Fields & { app: App }) {
  const options: [string, string][] = [["", "None"], ...plainly(sidesOf(app))];
  return (
    <Choice
      label="Side"
      value={`${entry.side ?? ""}`}
      options={options}
      set={(side) => change({ side: side || undefined })}
    />
  );
}

export function ShellFields({ entry, change }: Fields) {
  return (
    <>
      <Choice
        label="Walls"
        value={`${entry.walls ?? "L"}`}
        options={plainly(["L", "U"])}
        set={(walls) => change({ walls })}
      />
      <Choice
        label="Storeys"
        value={`${entry.storeys ?? 2}`}
        options={plainly(STOREYS)}
        set={(count) => change({ storeys: Number(count) })}
      />
    </>
  );
}
