/** A number from 0 to 1 that looks random, and is always the same for one place and seed. */
export function scatter(x: number, y: number, seed: number): number {
  // Any large odd multipliers mix well enough for scenery.
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Rolling heights from 0 to 1, whose hills are about `scale` cells across, with finer detail on top. */
export function hills(x: number, y: number, scale: number, seed: number): number {
  let sum = 0;
  let weights = 0;
  for (let size = scale, weight = 1; size >= 2; size /= 2, weight *= 0.55) {
    sum += weight * blend(x / size, y / size, seed + size);
    weights += weight;
  }
  return sum / weights;
}

function blend(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const upper = ease(scatter(left, top, seed), scatter(left + 1, top, seed), x - left);
  const lower = ease(scatter(left, top + 1, seed), scatter(left + 1, top + 1, seed), x - left);
  return ease(upper, lower, y - top);
}

function ease(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}
