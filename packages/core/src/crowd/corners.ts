import type { Layout } from '../grid/layout.ts';

/** Whether two squares touch at a corner, so that a step between them could cross another. */
export function touchAtCorner(layout: Layout, one: number, other: number): boolean {
  const apart = Math.abs(one - other);
  if (apart === 1 || apart === layout.stride || layout.hex) return false;
  for (let direction = 4; direction < 8; direction++) if (layout.neighbour(one, direction) === other) return true;
  return false;
}
