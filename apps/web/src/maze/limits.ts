import { GridquestError } from '@gridquest/core';

export const MAX_SQUARES = 1024 * 1024;

/** Gives back a maze, or the size of one, unless it is too large for an element. */
export function checkMazeSize<Size extends { width?: number | undefined; height?: number | undefined }>(
  size: Size,
): Size {
  if (!((size.width ?? 21) * (size.height ?? 21) > MAX_SQUARES)) return size;
  throw new GridquestError('too-large', `The maze is past the limit of ${MAX_SQUARES} squares. Use a smaller one.`);
}
