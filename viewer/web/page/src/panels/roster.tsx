/** The units by name: another way to tap one, when the table is crowded or there is only a keyboard. */
import type { App } from "../app/app";
import type { Unit } from "../table/state";

const MOST = 60;

export function Roster({ app }: { app: App }) {
  const tap = (unit: Unit) => {
    app.mode.tap({ unit, at: unit.at, ray: () => unit.at, listed: true });
    app.redraw();
  };
  const units = app.units.slice(0, MOST).sort((a, b) => a.colour.localeCompare(b.colour));
  return (
    <div class="roster">
      {units.map((unit) => (
        <button
          key={unit.name}
          type="button"
          class="button"
          aria-pressed={app.display.chosen?.includes(unit.name)}
          onClick={() => tap(unit)}
        >
          <i style={{ background: unit.colour }} />
          <span>{unit.name}</span>
        </button>
      ))}
    </div>
  );
}
