import { times, type XY } from "../geometry/plane";
import { same } from "../table/keys";
import { INCH, type LengthUnit } from "../table/state";
import { Button } from "./button";
import type { Entry } from "./fields";

const FEET: XY[] = [
  [4, 4],
  [6, 4],
  [8, 6],
  [9, 7],
];

export const inUnits = (inches: XY, unit: LengthUnit): XY =>
  inches.map((side) => Number((side * INCH[unit]).toFixed(2))) as XY;

/** The sizes that most tables are, to save typing. */
export function UsualSizes({ value, unit, set }: Omit<Entry<XY>, "label"> & { unit: LengthUnit }) {
  return (
    <div class="row even">
      {FEET.map((feet) => {
        const size = inUnits(times(feet, 12), unit);
        return <Button key={`${feet}`} label={`${feet.join(" × ")} ft`} on={same(size, value)} act={() => set(size)} />;
      })}
    </div>
  );
}
