import type { Movement } from '../movement/movement.ts';
import type { Flood } from './flood.ts';

/** What is known of a labelled set of cells. With neither bit, its label is out of date. */
const NO_WAY_OUT = 1;
const NO_WAY_IN = 2;
const MOST_LABELS = 0xffff;

/**
 * Which cells are known to be cut off from which, learnt from floods that ran dry. Walls and costs cannot make that
 * untrue. An opening can, but only for a set that it touches, so the others outlive it.
 */
export class Regions {
  private readonly movement: Movement;
  private labels: Uint16Array | undefined = undefined;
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

  /** Remembers the cells of a flood that ran dry, unless blocked cells helped to hold it in. */
  learn(flood: Flood, blocked: readonly number[]): void {
    const { cells, isSymmetric } = this.movement;
    let wasHeld = false;
    for (const cell of blocked) {
      if (cells.bytes[cell] === 0) continue;
      cells.forEachTouching(cell, (other) => {
        wasHeld ||= flood.has(other);
      });
    }
    if (wasHeld) return;
    this.catchUp();
    if (!this.labels || this.facts.length > MOST_LABELS) {
      this.labels = new Uint16Array(cells.bytes.length);
      this.facts = [0];
    }
    const { labels, facts } = this;
    const label = facts.push(isSymmetric ? NO_WAY_OUT | NO_WAY_IN : flood.isBackward ? NO_WAY_IN : NO_WAY_OUT) - 1;
    for (const cell of flood.cells) {
      // With one-way steps, what is left of an older set may lead into this one.
      if (!isSymmetric) facts[labels[cell]!] = 0;
      labels[cell] = label;
    }
  }

  private catchUp(): void {
    const { cells } = this.movement;
    if (this.labels && cells.lastCheaper > this.version) {
      const isKnown = cells.forEachEditSince(this.version, (cell, change) => change === 'opened' && this.open(cell));
      if (!isKnown) this.facts.fill(0);
    }
    this.version = cells.version;
  }

  /** An opening inside one set joins that set. An opening between sets may have joined them. */
  private open(cell: number): void {
    const { cells } = this.movement;
    const labels = this.labels!;
    const touched = new Set<number>();
    cells.forEachTouching(cell, (other) => cells.bytes[other] !== 0 && touched.add(labels[other]!));
    if (touched.size === 1) labels[cell] = [...touched][0]!;
    else {
      for (const label of touched) this.facts[label] = 0;
      labels[cell] = 0;
    }
  }
}
