/** Least-squares adjustment: the least change to some measurements that makes them meet three conditions. */
import { Matrix3, Vector3 } from "three";

const ROUNDS = 4;
const STEP = 1e-4;

/**
 * The corrections to the measurements, each in its own standard errors, by Gauss–Newton from `start`.
 * `faults` says how far some corrections are from meeting each condition, in that condition's standard errors.
 */
export function adjusted(start: number[], faults: (corrections: number[]) => Vector3): number[] {
  let corrections = start;
  for (let round = 0; round < ROUNDS; round += 1) {
    const here = faults(corrections);
    const slopes = corrections.map((value, n) =>
      faults(corrections.with(n, value + STEP))
        .sub(here)
        .divideScalar(STEP),
    );
    // With J for the slopes, the corrections x become Jᵀ (J Jᵀ + I)⁻¹ (J x − faults).
    const wanted = slopes.reduce(
      (sum, slope, n) => sum.addScaledVector(slope, corrections[n] as number),
      here.negate(),
    );
    const columns = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)].flatMap((column, axis) =>
      slopes.reduce((sum, slope) => sum.addScaledVector(slope, slope.getComponent(axis)), column).toArray(),
    );
    const weights = wanted.applyMatrix3(new Matrix3().fromArray(columns).invert());
    corrections = slopes.map((slope) => slope.dot(weights));
  }
  return corrections;
}
