import { BandKernel } from './kernels/bands/band-kernel.ts';
import { BucketKernel } from './kernels/buckets/bucket-kernel.ts';
import { HeapKernel } from './kernels/heap/heap-kernel.ts';
import { JumpKernel } from './kernels/jumps/jump-kernel.ts';
import type { Kernel, KernelKind, Trip } from './kernels/kernel.ts';
import { FewestTurnsKernel } from './kernels/ties/fewest-turns-kernel.ts';

/** The first that can serve a trip gets it, so the quickest come first. The last serves any. */
export const KERNELS: readonly KernelKind[] = [FewestTurnsKernel, JumpKernel, BucketKernel, BandKernel, HeapKernel];

/** The best kernel that needs no prepared index. */
export function plan(trip: Trip): Kernel {
  const Kind = KERNELS.find((kind) => kind.serves(trip))!;
  return new Kind(trip);
}
