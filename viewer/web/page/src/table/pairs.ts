/** What the pairs of a ruling on squads say about each model. */

import type { Tone } from "./palette";
import type { PairSighting } from "./rulings";

/** Blocked, seen, or seen and qualifying for an effect. */
export function toneOfPair({ visible, qualifies }: PairSighting, effect: string | undefined): Tone {
  if (!visible) return "blocked";
  return effect !== undefined && qualifies[effect] ? "warning" : "clear";
}

/** An observer is clear if it sees any target. A target that is seen takes a warning if it qualifies against anyone. */
export function tonesOfModels(pairs: PairSighting[], effect: string | undefined): Map<string, Tone> {
  const tones = new Map<string, Tone>(
    pairs.flatMap((pair) => [pair.observer, pair.target]).map((name) => [name, "blocked"]),
  );
  const seen = pairs.filter(({ visible }) => visible);
  for (const { observer, target } of seen) tones.set(observer, "clear").set(target, "clear");
  for (const pair of seen) if (toneOfPair(pair, effect) === "warning") tones.set(pair.target, "warning");
  return tones;
}
