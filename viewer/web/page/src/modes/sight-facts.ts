/** The figures under a verdict on sight. */

import type { Shot, Sighting } from "../table/rulings";
import { percent, spoken, titled } from "../table/words";
import type { Fact } from "../widgets/text";

/** Whether it is all seen, and each effect that the rule set defines. */
export function effectFacts({ fully_visible, effects = {} }: Sighting): Fact[] {
  const said = (value: boolean | number) => (value === true ? "Yes" : value ? `${value}` : "No");
  const each = Object.entries(effects).map(([name, value]): Fact => [spoken(name), said(value)]);
  return [["Fully visible", said(!!fully_visible)], ...each];
}

/** A counter is seen whole or not at all, and with no roll. */
export function sightFacts({ exposure, cover, spot_chance }: Sighting, onBoard: boolean): Fact[] {
  const shelter: Fact = ["Cover", cover && titled(cover)];
  return onBoard ? [shelter] : [["Seen", percent(exposure)], shelter, ["To spot", percent(spot_chance)]];
}

export function shotFacts(shot: Shot | undefined): Fact[] {
  if (!shot?.possible) return [["Shot", shot && "None"]];
  return [
    [`${titled(shot.face ?? "")} face`, typeof shot.angle === "number" ? `${Math.round(shot.angle)}°` : undefined],
    ["To hit", percent(shot.hit_chance)],
    ["To kill", percent(shot.kill_chance)],
    ["Attack", shot.attack?.toLocaleString("en")],
    ["Defence", shot.attack ? shot.defence?.toLocaleString("en") : undefined],
    ["On the die", shot.die_modifier?.toLocaleString("en", { signDisplay: "exceptZero" })],
  ];
}
