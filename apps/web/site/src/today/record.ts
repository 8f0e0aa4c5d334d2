import { daysAfter } from './days.ts';
import type { Daily, Result, Trouble } from './saves.ts';

/** A daily puzzle that has been started. It has a result once it is finished. */
export interface Played extends Daily {
  readonly result?: Result | undefined;
  readonly trouble?: Trouble | undefined;
}

export interface Totals {
  /** Puzzles finished. Practice games do not count. */
  readonly played: number;
  /** The share of those with a known par that met it, from 0 to 1. */
  readonly parRate: number | undefined;
  /** Days in a row with a finished puzzle. It is not broken until today has passed. */
  readonly streak: number;
  readonly longestStreak: number;
}

export function madePar({ score, par }: Result): boolean {
  return par !== null && score <= par;
}

export function totalsOf(puzzles: readonly Played[], today: string): Totals {
  const finished = puzzles.filter(({ result, date }) => result && date <= today);
  const withPar = finished.map(({ result }) => result!).filter(({ par }) => par !== null);
  const streakTo = new Map<string, number>();
  for (const date of finished.map((each) => each.date).sort()) {
    streakTo.set(date, (streakTo.get(daysAfter(date, -1)) ?? 0) + 1);
  }
  return {
    played: finished.length,
    parRate: withPar[0] && withPar.filter(madePar).length / withPar.length,
    streak: streakTo.get(today) ?? streakTo.get(daysAfter(today, -1)) ?? 0,
    longestStreak: Math.max(0, ...streakTo.values()),
  };
}
