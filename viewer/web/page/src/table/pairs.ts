/** What the pairs of a ruling on squads say. */

import type { Tone } from "./palette";
import type { PairSighting } from "./rulings";

/** Blocked, seen, or seen and qualifying for an effect. */
export function toneOfPair({ visible, qualifies }: PairSighting, effect: string | undefined): Tone {
  if (!visible) return "blocked";
  return effect !== undefined && qualifies[effect] ? "warning" : "clear";
}
