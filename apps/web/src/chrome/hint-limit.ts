/** The most hints in one game. */
export const HINT_LIMIT = 1;

/** The hints that saved progress has used. Pages may leave the count out. */
export function hintsIn({ hints }: { readonly hints?: unknown }): number {
  return hints ? HINT_LIMIT : 0;
}
