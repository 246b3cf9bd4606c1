/** Fields to type in or choose from. Each draws the page again after acting, so that callers need only change state. */

import { useContext, useId, useRef, useState } from "preact/hooks";
import type { XY } from "../geometry/plane";
import { Redraw } from "./button";

export interface Entry<Value> {
  label: string;
  value: Value;
  set(value: Value): unknown;
}

/** What is being typed is kept until the edit is answered, whatever else changes meanwhile. */
export function Field({ label, value, set, usual }: Entry<string> & { usual?: string }) {
  const [redraw, id] = [useContext(Redraw), useId()];
  const [typed, setTyped] = useState<string | null>(null);
  const began = useRef({ value, set });
  if (typed === null) began.current = { value, set };
  const commit = async (text: string) => {
    // If the value has changed under the typing, the edit is made against the old one, and so is refused as stale.
    await (began.current.value === value ? set : began.current.set)(text.trim());
    redraw();
    requestAnimationFrame(() => setTyped((now) => (now === text ? null : now)));
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={typed ?? value}
        placeholder={usual}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="done"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    </div>
  );
}

/** A number, undefined when left empty, or other words (such as `6ft` or `NE`) for the server to read. */
export function Measure({ label, value, set, usual }: Entry<unknown> & { usual?: number | undefined }) {
  const shown = (given: unknown) => (typeof given === "number" ? `${Number(given.toFixed(4))}` : `${given ?? ""}`);
  const read = (text: string) => (!text ? undefined : Number.isFinite(Number(text)) ? Number(text) : text);
  return <Field label={label} value={shown(value)} usual={shown(usual)} set={(text) => set(read(text))} />;
}

export function Pair({ labels, value, set }: Omit<Entry<XY>, "label"> & { labels: [string, string] }) {
  return (
    <>
      {labels.map((label, n) => (
        <Measure
          key={label}
          label={label}
          value={value[n]}
          set={(typed) => typed === undefined || set(value.with(n, typed as number) as XY)}
        />
      ))}
    </>
  );
}

export function Choice({ label, value, options, set }: Entry<string> & { options: [string, string][] }) {
  const [redraw, id] = [useContext(Redraw), useId()];
  const all = options.some(([key]) => key === value) ? options : [[value, value], ...options];
  const choose = async (key: string) => {
    await set(key);
    redraw();
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {all.map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function YesOrNo({ label, value, set }: Entry<boolean>) {
  const options = ["Yes", "No"].map((word): [string, string] => [word, word]);
  return <Choice label={label} value={value ? "Yes" : "No"} options={options} set={(word) => set(word === "Yes")} />;
}
