// The fields that are exchanged with a server.

interface Answer {
  readonly x: number;
  readonly y: number;
  readonly distance: number;
}

export type NewHunt =
  | { readonly daily: string }
  | { readonly cave: readonly string[]; readonly sly: boolean }
  | { readonly width: number; readonly height: number; readonly sly: boolean };

export interface HeldHunt {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly cave: readonly string[] | null;
  readonly sly: boolean;
  readonly daily: string | null;
  readonly digs: readonly Answer[];
  readonly found: boolean;
  readonly hints: number;
  readonly par: number | null;
}

export interface DigReply extends Answer {
  readonly found: boolean;
  /** The dig's place among all of the hunt's, from 1. */
  readonly number: number;
}
