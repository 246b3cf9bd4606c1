import { useState } from "preact/hooks";
import type { XY } from "../geometry/plane";
import { typedLength } from "../table/lengths";
import type { LengthUnit } from "../table/state";
import { type Entry, Field } from "./fields";

interface Length extends Entry<number | undefined> {
  unit: LengthUnit;
  usual?: number | undefined;
}

const shown = (length: number | undefined) => (length === undefined ? "" : `${Number(length.toFixed(2))}`);

/** A length above nought that the page itself needs, or undefined when it is left empty. Anything else is refused. */
export function LengthField({ label, value, unit, usual, set }: Length) {
  const [refused, refuse] = useState("");
  const read = (text: string) => {
    const length = typedLength(text, unit);
    const isGood = !text || (length !== undefined && length > 0);
    refuse(isGood ? "" : text);
    if (isGood) set(length);
  };
  return (
    <>
      <Field label={label} value={shown(value)} usual={shown(usual)} set={read} />
      {refused && (
        <p class="misread" role="alert">
          “{refused}” is not a length. Write one such as 40, 6ft or 120cm.
        </p>
      )}
    </>
  );
}

export function SizeFields({
  labels,
  value,
  unit,
  set,
}: Omit<Entry<XY>, "label"> & { labels: [string, string]; unit: LengthUnit }) {
  return (
    <>
      {labels.map((label, n) => (
        <LengthField
          key={label}
          label={label}
          value={value[n]}
          unit={unit}
          set={(side) => side && set(value.with(n, side) as XY)}
        />
      ))}
    </>
  );
}
