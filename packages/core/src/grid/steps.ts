import { GridquestError } from '../base/error.ts';
import { WALL } from './cost.ts';
import type { Layout } from './layout.ts';
import { MAX_LINKS } from './limits.ts';
import { type Link, LinkLists, NO_LINKS } from './link-lists.ts';
import { Magnitudes } from './magnitudes.ts';

/** A side's code is its extra where that is a small whole number. These two stand for the rest. */
const SEE_WIDE = 254;
const FORBIDDEN = 255;

/** The extras of a grid's steps. A side takes one byte, because a height map sets every one. */
export class Steps {
  /** How many sides have an extra, and how many links there are. */
  sideCount = 0;
  linkCount = 0;
  /** How many finite extras are not whole numbers. */
  fractionCount = 0;
  /** Counts the edits to links. */
  linkVersion = 0;
  readonly magnitudes: Magnitudes = new Magnitudes();
  /** How many links have been listed in all, so that a search can count them as work. */
  linksListed = 0;
  readonly linksOut: LinkLists = new LinkLists();
  readonly linksIn: LinkLists = new LinkLists();
  private readonly sides: number;
  private readonly codes: Uint8Array;
  /** 1 for a cell at either end of a link, which spares the others a look in the maps. */
  private readonly linked: Uint8Array;
  private wide: Float64Array | undefined = undefined;

  constructor({ stride, height, sides }: Layout) {
    this.sides = sides;
    this.linked = new Uint8Array(stride * (height + 2));
    this.codes = new Uint8Array(this.linked.length * sides);
  }

  /** The extra for leaving a cell by one of its sides. */
  side(cell: number, side: number): number {
    const code = this.codes[cell * this.sides + side]!;
    return code < SEE_WIDE ? code : code === FORBIDDEN ? WALL : this.wide![cell * this.sides + side]!;
  }

  setSide(cell: number, side: number, extra: number): void {
    const at = cell * this.sides + side;
    const old = this.side(cell, side);
    this.sideCount += Math.sign(extra) - Math.sign(old);
    this.count(old, -1);
    this.count(extra, 1);
    this.codes[at] = extra === WALL ? FORBIDDEN : Number.isInteger(extra) && extra < SEE_WIDE ? extra : SEE_WIDE;
    if (this.codes[at] !== SEE_WIDE) return;
    this.wide ??= new Float64Array(this.codes.length);
    this.wide[at] = extra;
  }

  /** The links that leave a cell, or with `isBackward` those that arrive at it. */
  links(cell: number, isBackward: boolean): readonly Link[] {
    if (this.linked[cell] === 0) return NO_LINKS;
    const links = (isBackward ? this.linksIn : this.linksOut).at(cell);
    this.linksListed += links.length;
    return links;
  }

  isLinked(cell: number): boolean {
    return this.linked[cell] !== 0;
  }

  link(from: number, to: number): number {
    return this.linked[from] === 0 ? WALL : this.linksOut.get(from, to);
  }

  setLink(from: number, to: number, extra: number): void {
    const old = this.link(from, to);
    const change = Number(extra !== WALL) - Number(old !== WALL);
    this.checkRoomFor(change);
    this.linkCount += change;
    this.linkVersion++;
    this.count(old, -1);
    this.count(extra, 1);
    this.linksOut.set(from, to, extra, change);
    this.linksIn.set(to, from, extra, change);
    for (const cell of [from, to]) this.linked[cell] = Number(this.linksOut.has(cell) || this.linksIn.has(cell));
  }

  checkRoomFor(links: number): void {
    if (this.linkCount + links <= MAX_LINKS) return;
    throw new GridquestError('too-large', `A grid holds up to ${MAX_LINKS} links. Remove some with an extra of WALL.`);
  }

  /** Whether a side of this cell has an extra, or a link ends at it. */
  isSetAt(cell: number): boolean {
    return this.linked[cell] !== 0 || this.hasExtrasAt(cell);
  }

  hasExtrasAt(cell: number): boolean {
    let codes = 0;
    for (let side = 0; side < this.sides; side++) codes |= this.codes[cell * this.sides + side]!;
    return codes !== 0;
  }

  copyFrom(other: Steps): void {
    this.sideCount = other.sideCount;
    this.linkCount = other.linkCount;
    this.fractionCount = other.fractionCount;
    this.magnitudes.copyFrom(other.magnitudes);
    this.codes.set(other.codes);
    this.linked.set(other.linked);
    this.wide = other.wide?.slice();
    this.linksOut.copyFrom(other.linksOut);
    this.linksIn.copyFrom(other.linksIn);
  }

  private count(extra: number, change: 1 | -1): void {
    if (extra === 0 || extra === WALL) return;
    this.magnitudes.count(extra, change);
    if (!Number.isInteger(extra)) this.fractionCount += change;
  }
}
