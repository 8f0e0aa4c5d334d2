import { WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { GLYPH_ADVANCE } from './font.ts';
import { arrowhead, type Box, dashes, type Mark, shortNumber, strokes } from './marks.ts';
import { blend, COLOURS, type Palette } from './palette.ts';
import type { StepKind } from './step-marks.ts';

interface KeyEntry {
  readonly text: string;
  swatch(box: Box): Mark[];
}

/** The rows under the board: the caption with the key to costs, and the key to steps if there are any. */
export class Footer {
  private readonly caption: string;
  private readonly rows: KeyEntry[][];
  private readonly unit: number;

  constructor(caption: string, palette: Palette, kinds: readonly StepKind[], unit: number) {
    this.caption = caption;
    this.rows = [palette.key.map((cost) => costEntry(cost, palette)), ...(kinds[0] ? [kinds.map(stepEntry)] : [])];
    this.unit = unit;
  }

  get height(): number {
    return this.rows.length * 2 * this.unit;
  }

  /** The width that it needs. */
  get width(): number {
    const captionWidth = this.widthOf(this.caption, 1.1) + this.unit;
    const widths = this.rows.map((row, at) =>
      row.reduce((sum, entry) => sum + this.entryWidth(entry), at ? 0 : captionWidth),
    );
    return Math.max(...widths);
  }

  marks(left: number, top: number, width: number): Mark[] {
    const { unit, caption } = this;
    const label = (text: string, x: number, y: number, scale: number): Mark => {
      const centre = pixel(x + this.widthOf(text, scale) / 2, y + unit / 2);
      return { kind: 'text', centre, text, size: unit * scale, colour: COLOURS.ink };
    };
    const marks = caption ? [label(caption, left, top, 1.1)] : [];
    this.rows.forEach((row, at) => {
      const y = top + at * 2 * unit;
      let right = left + width;
      for (const entry of row.toReversed()) {
        const x = right - this.widthOf(entry.text, 0.85);
        marks.push(
          ...entry.swatch({ x: x - Math.round(unit * 1.3), y, width: unit, height: unit }),
          label(entry.text, x, y, 0.85),
        );
        right -= this.entryWidth(entry);
      }
    });
    return marks;
  }

  private widthOf(text: string, scale: number): number {
    return Math.ceil(text.length * this.unit * scale * GLYPH_ADVANCE);
  }

  private entryWidth({ text }: KeyEntry): number {
    return this.widthOf(text, 0.85) + Math.round(this.unit * 1.3) + Math.round(this.unit * 0.8);
  }
}

function costEntry(cost: number, palette: Palette): KeyEntry {
  const colour = palette.colourOf(cost);
  return {
    text: cost === WALL ? 'WALL' : shortNumber(cost, 3),
    swatch: (box) => [
      { kind: 'box', box, colour: blend(colour, COLOURS.ink, 0.2) },
      { kind: 'box', box: { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 }, colour },
    ],
  };
}

function stepEntry(kind: StepKind): KeyEntry {
  const swatch = ({ x, y, width: size }: Box): Mark[] => {
    const centre = pixel(x + size / 2, y + size / 2);
    const level = [pixel(x, centre.y), pixel(x + size, centre.y)] as const;
    const upright = [pixel(centre.x, y), pixel(centre.x, y + size)];
    const pen = size / 7;
    if (kind === 'one way') return strokes([arrowhead(centre, ...level, size / 2)], pen, COLOURS.wall);
    if (kind === 'extra') return strokes([upright], pen * 1.5, COLOURS.extra);
    return strokes(
      dashes(kind === 'link' ? level : upright, size * 0.42),
      pen,
      kind === 'link' ? COLOURS.link : COLOURS.wrap,
    );
  };
  return { text: kind.toUpperCase(), swatch };
}
