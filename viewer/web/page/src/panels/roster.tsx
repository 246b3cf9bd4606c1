/** The squads and units by name: another way to tap one, when the table is crowded or there is only a keyboard. */
import type { App } from "../app/app";
import { squadsOf } from "../table/squads";
import type { Unit } from "../table/state";

/** A squad's own models are listed once it, or one of them, is chosen. */
export function Roster({ app }: { app: App }) {
  const { units } = app;
  const chosen = app.display.chosen ?? [];
  const opened = chosen.flatMap((name) => app.models(name)[0]?.squad ?? []);
  const entry = (unit: Unit, squad?: string) => ({ unit, squad, name: squad ?? unit.name });
  const parties = [
    ...[...squadsOf(units)].map(([squad, models]) => entry(models[0] as Unit, squad)),
    ...units.filter(({ squad }) => squad === null).map((unit) => entry(unit)),
  ];
  const entries = [
    ...parties.sort((a, b) => a.unit.colour.localeCompare(b.unit.colour)),
    ...units.filter(({ squad }) => squad !== null && opened.includes(squad)).map((unit) => entry(unit)),
  ];
  const tap = (unit: Unit, squad: string | undefined) => {
    app.mode.tap({ unit, squad, at: unit.at, ray: () => unit.at, listed: true });
    app.redraw();
  };
  return (
    <div class="roster">
      {entries.map(({ unit, squad, name }) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={chosen.includes(name)}
          onClick={() => tap(unit, squad)}
        >
          <i class={squad === undefined ? undefined : "several"} style={{ color: unit.colour }} />
          <span>{name}</span>
        </button>
      ))}
    </div>
  );
}
