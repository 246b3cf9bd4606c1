/** The parts that every ruling's panel shares. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../app/app";
import type { CoherencyWatch } from "../app/coherency";
import type { Asker } from "../client/asker";
import type { Tone } from "../table/palette";
import type { Ruling } from "../table/rulings";
import type { State } from "../table/state";
import { Button } from "../widgets/button";

interface Headline {
  tone: Tone;
  words: string;
  badge?: string;
  busy: boolean;
  close(): void;
  children: ComponentChildren;
}

/** The sheet may have been scrolled down to a name, but a new ruling is read from its top. */
const fromTheTop = (element: Element | null) => {
  element?.closest(".panel")?.scrollTo(0, 0);
};

export function Verdict({ tone, words, badge, busy, close, children }: Headline) {
  return (
    <div ref={fromTheTop} class={`verdict ${tone}`} role="status" aria-busy={busy}>
      <h2>{words}</h2>
      {badge && <span class="badge">{badge}</span>}
      <Button icon="close" label="Clear" bare act={close} />
      <p>{children}</p>
    </div>
  );
}

/** In a ruling's place: why there is none. */
export function Waiting({ asker, close }: { asker: Asker; close(): void }) {
  return asker.problem ? (
    <div ref={fromTheTop} class="problem" role="alert">
      <p>{asker.problem}</p>
      <Button icon="close" label="Clear" bare act={close} />
    </div>
  ) : (
    <p class="waiting">
      Working it out…{" "}
      <span>On a new installation the first ruling may wait a few minutes for the geometry to compile.</span>
    </p>
  );
}

/** Whether the squad in hand keeps together. Only a breach is spelled out. */
export function CoherencyNote({ watch }: { watch: CoherencyWatch }) {
  const result = watch.asker.ruling?.result;
  if (!result) return null;
  return (
    <p class={`coherency ${result.coherent ? "clear" : "warning"}`}>
      {result.coherent ? `${result.squad} is in coherency.` : result.text}
    </p>
  );
}

/** Lines that the library has set out in columns keep their spacing. */
function Prose({ words }: { words: string }) {
  return (
    <div class="prose">
      {words.split("\n").map((line, n) => (
        <p key={n} class={/\S {2,}\S/.test(line) ? "columns" : undefined}>
          {line}
        </p>
      ))}
    </div>
  );
}

/** An offline page's commands read this file, which holds the table just as the page has it. */
function TableAsRuled({ state: { document, file } }: { state: State }) {
  const href = useMemo(() => `data:application/json,${encodeURIComponent(JSON.stringify(document))}`, [document]);
  return (
    <p>
      <a href={href} download={file}>
        Download the table
      </a>{" "}
      that this command reads.
    </p>
  );
}

/** The ruling in the library's own words, and what is needed to repeat it. */
export function Reasons({ app, ruling, more = [] }: { app: App; ruling: Ruling; more?: (string | false)[] }) {
  const settings = Object.entries(ruling.settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  return (
    <div class="reasons">
      {[ruling.result.text, ...more].map((words, n) => words && <Prose key={n} words={words} />)}
      <details>
        <summary>Repeat this ruling</summary>
        {!app.state.saved && <p>Save first: the command reads the table's file.</p>}
        {app.state.seat && <p>Download the table file from the menu first: the command reads it.</p>}
        {!app.source.live && <TableAsRuled state={app.state} />}
        <code>{ruling.command}</code>
        <p>Table fingerprint {ruling.fingerprint}</p>
        <p>{settings.join(", ")}</p>
      </details>
    </div>
  );
}
