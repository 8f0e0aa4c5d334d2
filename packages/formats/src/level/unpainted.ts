import type { Point } from '@gridquest/core';
import type { GridMap } from '../map/types.ts';
import { rowAndColumn } from '../read/messages.ts';

/** A note for a route that crosses cells where the level has nothing painted. */
export function routeNotes({ isUnpainted }: GridMap, path: readonly Point[]): string[] {
  const first = isUnpainted && path.find(isUnpainted);
  if (!first) return [];
  const cause = `The route crosses cells where nothing is painted, first at ${rowAndColumn(first)}.`;
  return [`${cause} They were taken as floor. To settle it, use --empty wall or --empty open.`];
}
