import { BandKernel } from './kernels/band-kernel.ts';
import { BucketKernel } from './kernels/bucket-kernel.ts';
import { FewestTurnsKernel } from './kernels/fewest-turns-kernel.ts';
import { HeapKernel } from './kernels/heap-kernel.ts';
import { JumpKernel } from './kernels/jump-kernel.ts';
import type { Kernel, KernelKind, Trip } from './kernels/kernel.ts';

/** The first that can serve a trip gets it, so the quickest come first. The last serves any. */
export const KERNELS: readonly KernelKind[] = [FewestTurnsKernel, JumpKernel, BucketKernel, BandKernel, HeapKernel];

/** The best kernel that needs no prepared index. */
export function plan(trip: Trip): Kernel {
  const Kind = KERNELS.find((kind) => kind.serves(trip))!;
  return new Kind(trip);
}
