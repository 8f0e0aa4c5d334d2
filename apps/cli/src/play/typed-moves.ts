import { parseMoves } from '@gridquest/core/maze';

/** Moves typed as letters or as words. Words are padded, so that an error's column stays right. */
export function typedMoves(text: string): string {
  return parseMoves(text.replace(/\b(up|down|left|right)\b/gi, (word) => word[0]!.padEnd(word.length)));
}
