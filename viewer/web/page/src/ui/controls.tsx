/** Buttons, fields and the like. Each draws the page again after acting, so that callers need only change state. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app";
import { same } from "../table/history";
import { times, type XY } from "../table/plane";
import { INCH, type LengthUnit } from "../table/types";
import { Icon } from "./icons";

export const Redraw = createContext(() => {});

interface Action {
  label: string;
  act(): unknown;
  icon?: string;
  tint?: string;
  on?: boolean;
  primary?: boolean;
  disabled?: boolean;
  /** Show the icon alone. */
  bare?: boolean;
}

export function Button({ label, act, icon, tint, on, primary, disabled, bare }: Action) {
  const redraw = useContext(Redraw);
  const click = () => {
    act();
    redraw();
  };
  const look = `button${primary ? " primary" : ""}${bare ? " bare" : ""}`;
  return (
    <button
      type="button"
      class={look}
      aria-pressed={on}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      disabled={disabled}
      onClick={click}
    >
      {icon && <Icon name={icon} tint={tint} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}

interface Entry<Value> {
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

/** What to tap next. */
export function Hint({ icon, title, children }: { icon: string; title: string; children: ComponentChildren }) {
  return (
    <div class="hint">
      <Icon name={icon} />
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </div>
  );
}

export type Fact = [name: string, value: string | undefined];

/** A row of figures. Those with no value are left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Notice({ app }: { app: App }) {
  if (!app.notice) return null;
  return (
    <div class={`notice ${app.notice.tone}`} role="alert">
      <p>{app.notice.words}</p>
      <Button icon="close" label="Dismiss" bare act={() => Object.assign(app, { notice: null })} />
    </div>
  );
}

interface Window {
  app: App;
  title: string;
  look?: string;
  close?(): void;
  children: ComponentChildren;
}

export function Dialog({ app, title, look, close = () => app.open(null), children }: Window) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={look} aria-label={title} onClose={close}>
      <header>
        <h2>{title}</h2>
        <Button icon="close" label="Close" bare act={close} />
      </header>
      <Notice app={app} />
      {children}
    </dialog>
  );
}
