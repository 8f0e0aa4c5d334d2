import type { Movement } from '../movement/movement.ts';
import type { Flood } from './flood.ts';

/** What is known of a labelled set of cells. With neither bit, its label is out of date. */
const NO_WAY_OUT = 1;
const NO_WAY_IN = 2;
const MOST_LABELS = 0xff;
/** Units cut off a few pockets. Past this share of a flood, or this many cells, they are what seals it. */
const MOST_PAST_BLOCKED = { share: 1 / 8, cells: 100_000 };

/**
 * Which cells are known to be cut off from which, learnt from floods that ran dry. Walls and costs cannot make that
 * untrue. An opening can, but only for a set that it touches, so the others outlive it.
 */
export class Regions {
  private readonly movement: Movement;
  private labels: Uint8Array | undefined = undefined;
  /** By label. Label 0 is for the cells of which nothing is known. */
  private facts: number[] = [0];
  private version = 0;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  /** A test that is false only for cells that none of `starts` can reach. It is good until the next `learn`. */
  mayReachFrom(starts: readonly number[]): (cell: number) => boolean {
    this.catchUp();
    const { labels, facts } = this;
    if (!labels || facts.length === 1) return () => true;
    const own = new Set(starts.map((start) => labels[start]!));
    const isShutIn = [...own].every((label) => facts[label]! & NO_WAY_OUT);
    return (cell) => own.has(labels[cell]!) || !(isShutIn || facts[labels[cell]!]! & NO_WAY_IN);
  }

  /** Remembers the cells of a flood that ran dry, unless it was blocked cells that held it in. */
  learn(flood: Flood, blocked: readonly number[]): void {
    const { cells, isSymmetric } = this.movement;
    const beyond = this.pastBlocked(flood, blocked);
    if (!beyond) return;
    this.catchUp();
    if (!this.labels || this.facts.length > MOST_LABELS) {
      this.labels = new Uint8Array(cells.bytes.length);
      this.facts = [0];
    }
    const { labels, facts } = this;
    const label = facts.push(isSymmetric ? NO_WAY_OUT | NO_WAY_IN : flood.isBackward ? NO_WAY_IN : NO_WAY_OUT) - 1;
    const relabel = (cell: number): void => {
      // With one-way steps, what is left of an older set may lead into this one.
      if (!isSymmetric) facts[labels[cell]!] = 0;
      labels[cell] = label;
    };
    flood.cells.forEach(relabel);
    beyond.forEach(relabel);
  }

  /** The cells that the flood would add if none were blocked, or undefined if they are too many to be worth finding. */
  private pastBlocked(flood: Flood, blocked: readonly number[]): Set<number> | undefined {
    const { cells, simplest } = this.movement;
    const most = Math.min(blocked.length + flood.cells.length * MOST_PAST_BLOCKED.share, MOST_PAST_BLOCKED.cells);
    const beyond = new Set<number>();
    const spreadFrom = (cell: number): void => {
      const { count, cells: nexts } = simplest.stepsAt(cell, cells.bytes, flood.isBackward);
      for (let step = 0; step < count; step++) if (!flood.has(nexts[step]!)) beyond.add(nexts[step]!);
    };
    for (const cell of blocked) cells.forEachTouching(cell, (other) => flood.has(other) && spreadFrom(other));
    for (const cell of beyond) {
      if (beyond.size > most) return undefined;
      spreadFrom(cell);
    }
    return beyond;
  }

  private catchUp(): void {
    const { cells } = this.movement;
    if (this.labels && cells.lastOpened > this.version) {
      const opened = cells.editedSince(this.version, 'opened');
      if (!opened) this.facts.fill(0);
      else for (const cell of opened) this.open(cell, opened);
    }
    this.version = cells.version;
  }

  /**
   * Takes `first`, and the opened cells joined to it, out of `opened`. An opening inside one set joins that set. An
   * opening between sets may have joined them.
   */
  private open(first: number, opened: Set<number>): void {
    const { cells } = this.movement;
    const labels = this.labels!;
    const opening = new Set([first]);
    const touched = new Set<number>();
    for (const cell of opening) {
      opened.delete(cell);
      cells.forEachTouching(cell, (other) => {
        if (opened.has(other)) opening.add(other);
        else if (!opening.has(other) && cells.bytes[other] !== 0) touched.add(labels[other]!);
      });
    }
    const [only = 0] = touched.size === 1 ? touched : [];
    if (touched.size > 1) for (const label of touched) this.facts[label] = 0;
    for (const cell of opening) labels[cell] = only;
  }
}
