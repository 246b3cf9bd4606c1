/** Words and figures, set out for a sheet. */
import type { ComponentChildren } from "preact";
import { Icon } from "./icons";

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
