// The first part of a saved index is its label: the fingerprints of the grid and the unit, whether it is live, and the
// layout of the other parts. The label never changes, so any release can tell what the bytes were for, and can prepare
// afresh where it does not know their layout.
import { packBytes, unpackBytes } from '../../base/bytes.ts';
import { GridquestError } from '../../base/error.ts';
import { checkFinder } from '../../path/check-finder.ts';
import type { RouteIndex } from '../../path/kernels/kernel.ts';
import type { Pathfinder } from '../../path/pathfinder.ts';
import type { Workspace } from '../../path/workspace.ts';
import { HierarchyIndex } from '../hierarchy/hierarchy-index.ts';
import { HubSearch } from '../hierarchy/hub-search.ts';
import { Landmarks } from '../landmarks/landmarks.ts';
import { LiveIndex } from '../landmarks/live-index.ts';
import { NO_INDEX } from '../preparation.ts';
import { prepare } from '../prepare.ts';
import { fingerprintsOf } from './fingerprint.ts';
import { INDEX_FORMAT, numbersIn } from './format.ts';
import { hierarchyParts, readHierarchy } from './saved-hierarchy.ts';
import { landmarkParts, readLandmarks } from './saved-landmarks.ts';

/** A change to what the parts mean takes a new number, and no number is used again. */
const LAYOUTS = { none: 1, hierarchy: 2, landmarks: 3, searchedHierarchy: 4 };

/**
 * A prepared finder's index, for {@link loadIndex}. It is for this unit, on the grid as it stands now.
 * @throws `invalid-argument` if the finder is not prepared.
 */
export function saveIndex(finder: Pathfinder): Uint8Array {
  checkFinder(finder, 'saveIndex');
  const { index } = finder.space;
  if (!index) {
    const message =
      'This finder is not prepared, or an edit has dropped its index. Call prepare(finder) before saveIndex.';
    throw new GridquestError('invalid-argument', message);
  }
  const { grid, unit } = fingerprintsOf(finder);
  const [layout, parts] = partsOf(index);
  return packBytes(INDEX_FORMAT, [Uint32Array.of(grid, unit, Number(index.isLive === true), layout), ...parts]);
}

/**
 * Prepares a finder from the bytes of {@link saveIndex}, which it copies. If it throws, the finder is as it was.
 * @throws `malformed-input` for damaged bytes, `unsupported-format` for bytes of another kind, and `conflicting-options`
 * for those of another grid or unit.
 */
export function loadIndex(finder: Pathfinder, bytes: Uint8Array): void {
  checkFinder(finder, 'loadIndex');
  const [label, ...parts] = unpackBytes(INDEX_FORMAT, bytes).parts;
  const [grid, unit, live, layout] = numbersIn(label, Uint32Array, 4);
  const expected = fingerprintsOf(finder);
  if (grid !== expected.grid) throw mismatch('another grid, or for this one before an edit');
  if (unit !== expected.unit)
    throw mismatch('another kind of unit: its diagonals, diagonal cost, size or own costs differ');
  const { space } = finder;
  const index = indexOf(space, layout!, live !== 0, parts);
  if (index) space.index = index;
  else prepare(finder, { live: live !== 0 });
}

function partsOf(index: RouteIndex): [layout: number, parts: ArrayBufferView[]] {
  if (index instanceof HierarchyIndex) {
    return [index.crossing instanceof HubSearch ? LAYOUTS.searchedHierarchy : LAYOUTS.hierarchy, hierarchyParts(index)];
  }
  if (index instanceof Landmarks) return [LAYOUTS.landmarks, landmarkParts(index)];
  if (!(index instanceof LiveIndex)) return [LAYOUTS.none, []];
  index.mendAll();
  return partsOf(index.landmarks);
}

function indexOf(space: Workspace, layout: number, isLive: boolean, parts: Uint8Array[]): RouteIndex | undefined {
  const { movement } = space;
  if (layout === LAYOUTS.landmarks) {
    const landmarks = readLandmarks(movement, parts);
    return isLive ? new LiveIndex(space, landmarks) : landmarks;
  }
  if (isLive) return undefined;
  const isSearched = layout === LAYOUTS.searchedHierarchy;
  if (isSearched || layout === LAYOUTS.hierarchy) return readHierarchy(movement.cells, parts, isSearched);
  return layout === LAYOUTS.none ? NO_INDEX : undefined;
}

function mismatch(whose: string): GridquestError {
  return new GridquestError('conflicting-options', `This index was made for ${whose}. Prepare and save it again.`);
}
