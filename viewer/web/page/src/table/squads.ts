/** Squads: their members, their names, and where a new one's models are put down. */

import { distance, plus, type XY } from "../geometry/plane";
import type { Unit } from "./state";

const NAMES = "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike Oscar Papa".split(" ");

/** The models of each squad, in the order of the file. */
export function squadsOf(units: Unit[]): Map<string, Unit[]> {
  const squads = new Map<string, Unit[]>();
  for (const unit of units) if (unit.squad !== null) squads.set(unit.squad, [...(squads.get(unit.squad) ?? []), unit]);
  return squads;
}

/** The "3" of a model named "First 3" in the squad "First". Any other name is left whole. */
export function shortName({ name, squad }: Pick<Unit, "name" | "squad">): string {
  const rest = squad !== null && name.startsWith(`${squad} `) ? name.slice(squad.length + 1) : "";
  return rest && rest.length <= 2 ? rest : name;
}

/** A name for a new squad, with which no name on the table begins. */
export function freshSquadName(taken: string[]): string {
  const isFree = (name: string) =>
    !taken.some((other) => `${other} `.toLowerCase().startsWith(`${name} `.toLowerCase()));
  for (let round = 1; ; round++) {
    const free = NAMES.map((name) => (round > 1 ? `${name}-${round}` : name)).find(isFree);
    if (free) return free;
  }
}

/** The free places nearest a point, in staggered rows `spacing` apart. There are fewer than `count` if room is short. */
export function huddle(centre: XY, count: number, spacing: number, isFree: (place: XY) => boolean): XY[] {
  const reach = Math.ceil(Math.sqrt(count)) + 2;
  const steps = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
  const rowGap = (spacing * Math.sqrt(3)) / 2;
  const places = steps.flatMap((row) =>
    steps.map((column) => plus(centre, [(column + (row % 2) / 2) * spacing, row * rowGap])),
  );
  return places
    .filter(isFree)
    .sort((a, b) => distance(a, centre) - distance(b, centre))
    .slice(0, count)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}
