import type { Movement } from '../movement/movement.ts';
import { Enclosure, isDoor } from './enclosure.ts';
import type { Flood } from './flood.ts';

/** What is known of a labelled region. With neither bit, its label is out of date. */
const NO_WAY_OUT = 1;
const NO_WAY_IN = 2;
const MOST_LABELS = 0xff;
/** A smaller region is flooded again in no time, so it is not worth an enclosure. */
const SMALLEST_ENCLOSURE = 256;
const MOST_ENCLOSURES = 4;
/** An enclosure is forgotten once it has been found open this many times in a row. */
const MOST_MISSES = 16;

/**
 * Which cells are known to be cut off from which, learnt from floods that ran dry. It only ever saves work: a query
 * gets the same answer without it.
 *
 * A region that walls alone seal gets a label. New walls and costs cannot unseal it, and an opening affects only the
 * regions that it touches. A region that blocked cells help to seal is kept as an `Enclosure`.
 */
export class Regions {
  private readonly movement: Movement;
  private labels: Uint8Array | undefined = undefined;
  /** By label. Label 0 is for the cells of which nothing is known. */
  private facts: number[] = [0];
  private enclosures: Enclosure[] = [];
  private version = 0;

  constructor(movement: Movement) {
    this.movement = movement;
  }

  /** A test that is false only for cells that none of `starts` can reach. It is good until the next `learn`. */
  mayReachFrom(starts: readonly number[], blocked: readonly number[]): (cell: number) => boolean {
    this.catchUp();
    const byLabels = this.testByLabels(starts);
    if (this.enclosures.length === 0) return byLabels;
    this.enclosures = this.enclosures.filter(({ misses }) => misses < MOST_MISSES);
    const tests = this.enclosures.map((enclosure) => this.testByEnclosure(enclosure, starts, blocked));
    return (cell) => byLabels(cell) && tests.every((test) => test(cell));
  }

  /** Remembers the cells of a flood that ran dry. */
  learn(flood: Flood, blocked: readonly number[]): void {
    const { movement } = this;
    this.catchUp();
    const doors = blocked.filter((cell) => isDoor(movement, flood, cell));
    if (doors.length === 0) this.label(flood);
    else if (flood.cells.length >= SMALLEST_ENCLOSURE) {
      this.enclosures = [new Enclosure(movement, flood, doors), ...this.enclosures].slice(0, MOST_ENCLOSURES);
    }
  }

  private testByEnclosure(
    enclosure: Enclosure,
    starts: readonly number[],
    blocked: readonly number[],
  ): (cell: number) => boolean {
    const isInside = (cell: number): boolean => enclosure.has(cell);
    if (!enclosure.isSealedBy(blocked)) return () => true;
    const { isSymmetric } = this.movement;
    if ((isSymmetric || !enclosure.isBackward) && starts.every(isInside)) return isInside;
    const isShutOut = (isSymmetric || enclosure.isBackward) && !starts.some(isInside);
    return (cell) => !(isShutOut && isInside(cell));
  }

  private testByLabels(starts: readonly number[]): (cell: number) => boolean {
    const { labels, facts } = this;
    if (!labels || facts.length === 1) return () => true;
    const own = new Set(starts.map((start) => labels[start]!));
    const isShutIn = [...own].every((label) => facts[label]! & NO_WAY_OUT);
    return (cell) => own.has(labels[cell]!) || !(isShutIn || facts[labels[cell]!]! & NO_WAY_IN);
  }

  private label(flood: Flood): void {
    const { cells, isSymmetric } = this.movement;
    if (!this.labels || this.facts.length > MOST_LABELS) {
      this.labels = new Uint8Array(cells.bytes.length);
      this.facts = [0];
    }
    const { labels, facts } = this;
    const label = facts.push(isSymmetric ? NO_WAY_OUT | NO_WAY_IN : flood.isBackward ? NO_WAY_IN : NO_WAY_OUT) - 1;
    for (const cell of flood.cells) {
      // With one-way steps, what is left of an older region may lead into this one.
      if (!isSymmetric) facts[labels[cell]!] = 0;
      labels[cell] = label;
    }
  }

  private catchUp(): void {
    const { cells } = this.movement;
    if ((this.labels || this.enclosures.length > 0) && cells.lastOpened > this.version) {
      const opened = cells.editedSince(this.version, 'opened');
      if (!opened) {
        this.facts.fill(0);
        this.enclosures = [];
      } else {
        for (const enclosure of this.enclosures) for (const cell of opened) enclosure.open(cell);
        if (this.labels) for (const cell of opened) this.open(cell, opened);
      }
    }
    this.version = cells.version;
  }

  /**
   * Labels one opening: `first` and the opened cells joined to it, which it removes from `opened`. An opening that touches
   * one region becomes part of it. One that touches several may have joined them, so they are forgotten.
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
