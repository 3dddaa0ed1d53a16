/** Means, and how far to trust them, by Student's t. */

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly mean: number;
  /** Holds the true mean 95 times in 100. One value alone gives none. */
  readonly interval: Interval | null;
  /** How often a mean this far from 0 would come by luck, were the true one 0. */
  readonly p: number | null;
}

const CONFIDENCE = 0.95;

/** The chance that t lies within `limit` of 0. With whole degrees of freedom it is a finite sum. */
function chanceWithin(limit: number, degrees: number): number {
  const angle = Math.atan(limit / Math.sqrt(degrees));
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = degrees % 2 === 1;
  let sum = 0;
  for (let power = isOdd ? 1 : 0, term = isOdd ? cos : 1; power < degrees - 1; power += 2) {
    sum += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sin * sum) : sin * sum;
}

function criticalValue(degrees: number): number {
  let [low, high] = [1, 13];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, degrees) < CONFIDENCE) low = middle;
    else high = middle;
  }
  return high;
}

export function estimate(values: readonly number[]): Estimate {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const degrees = values.length - 1;
  if (degrees < 1) return { mean, interval: null, p: null };
  const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / degrees / values.length);
  const margin = criticalValue(degrees) * error;
  const p = mean === 0 ? 1 : Math.max(0, 1 - chanceWithin(Math.abs(mean) / error, degrees));
  return { mean, interval: [mean - margin, mean + margin], p };
}
