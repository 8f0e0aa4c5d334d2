// Draws what a grid says about its steps: thin walls, one-way sides, extra costs, links and wrapped edges.
import { type Point, type Step, WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { approachOf, linkArc } from './links.ts';
import {
  arrowhead,
  badge,
  between,
  dashes,
  disc,
  type Line,
  type Mark,
  rimmed,
  shortNumber,
  strokes,
} from './marks.ts';
import { COLOURS, type Colour } from './palette.ts';
import { type Sheet, SMALLEST_DETAILED_CELL } from './sheet.ts';

// Past these, the picture would be all arcs or all labels.
const MOST_ARCS = 100;
const MOST_LABELS = 40;
const SMALLEST_CELL_WITH_ARROWS = 12;
const SMALLEST_CELL_WITH_LABELS = 32;

export type StepKind = 'one way' | 'extra' | 'link' | 'wraps';

export interface StepMarks {
  /** Drawn under and over the route. */
  readonly under: readonly Mark[];
  readonly over: readonly Mark[];
  /** What the key must explain. */
  readonly kinds: readonly StepKind[];
}

interface Label {
  readonly centre: Point;
  readonly extra: number;
  readonly colour: Colour;
}

export function stepMarks(sheet: Sheet): StepMarks {
  const { grid, cell } = sheet;
  const sides = new SideLines(sheet);
  const links: Step[] = [];
  for (const step of cell >= SMALLEST_DETAILED_CELL ? grid.steps() : []) {
    const { from, to, extra } = step;
    if (grid.getCost(from) === WALL || grid.getCost(to) === WALL) continue;
    if (!sides.add(step) && extra !== WALL) links.push(step);
  }
  const drawnLinks = linkMarks(sheet, links);
  const labels = [...sides.labels, ...drawnLinks.labels];
  const hasLabels = cell >= SMALLEST_CELL_WITH_LABELS && labels.length <= MOST_LABELS;
  const thin = Math.max(1, cell * 0.045);
  const shown = { 'one way': sides.oneWay[0], extra: sides.dear[0], link: links[0], wraps: grid.wrap };
  return {
    under: [
      ...wrapMarks(sheet),
      ...strokes(sides.dear, thin * 1.6, COLOURS.extra),
      ...strokes(sides.oneWay, thin, COLOURS.wall),
      ...strokes(sides.walls, Math.max(1, cell * 0.13), COLOURS.wall),
      ...drawnLinks.marks,
    ],
    over: [
      ...rimmed(sides.dearArrows, thin, COLOURS.extra),
      ...rimmed(sides.oneWayArrows, thin * 1.3, COLOURS.wall),
      ...(hasLabels ? labels : []).flatMap(({ centre, extra, colour }) =>
        badge(centre, cell * 0.15, colour, `+${shortNumber(extra, 2)}`),
      ),
    ],
    kinds: (Object.keys(shown) as StepKind[]).filter((kind) => shown[kind]),
  };
}

/** The marks on the sides between cells. */
class SideLines {
  readonly walls: Line[] = [];
  readonly oneWay: Line[] = [];
  readonly oneWayArrows: Line[] = [];
  readonly dear: Line[] = [];
  readonly dearArrows: Line[] = [];
  readonly labels: Label[] = [];
  private readonly sheet: Sheet;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  /** Gives whether the step crosses a side. */
  add({ from, to, extra }: Step): boolean {
    const { sheet } = this;
    const nearTo = sheet.nearestCopy(from, to);
    const side = sheet.sideBetween(from, nearTo);
    if (!side) return false;
    const back = sheet.grid.getStep(to, from);
    // The same both ways is drawn once.
    if (back === extra && (from.y - to.y || from.x - to.x) > 0) return true;
    this.mark(side, from, nearTo, extra, back);
    if (nearTo === to) return true;
    // On a wrapped edge, the side shows at both ends of the board.
    const nearFrom = sheet.nearestCopy(to, from);
    this.mark(sheet.sideBetween(nearFrom, to)!, nearFrom, to, extra, back);
    return true;
  }

  private mark(side: [Point, Point], from: Point, to: Point, extra: number, back: number): void {
    const { sheet } = this;
    const { cell } = sheet;
    const [start, end] = [sheet.centreOf(from), sheet.centreOf(to)];
    const hasArrow = cell >= SMALLEST_CELL_WITH_ARROWS;
    if (extra === WALL) {
      (back === WALL ? this.walls : this.oneWay).push(side);
      if (back !== WALL && hasArrow) this.oneWayArrows.push(arrowhead(between(...side, 0.5), end, start, cell * 0.18));
      return;
    }
    this.dear.push(side);
    // An extra for one direction sits in the cell that it is paid to enter, and each direction has its own end of the side.
    const place = between(...side, 0.2);
    const inward = (share: number): Point =>
      pixel(place.x + (end.x - start.x) * share, place.y + (end.y - start.y) * share);
    if (back !== extra && hasArrow) this.dearArrows.push(arrowhead(inward(0), start, end, cell * 0.1));
    this.labels.push({ centre: inward(back === extra ? 0 : 0.28), extra, colour: COLOURS.extra });
  }
}

function linkMarks(sheet: Sheet, links: readonly Step[]): { marks: Mark[]; labels: Label[] } {
  const { cell, unit, grid } = sheet;
  const width = Math.max(1.5, cell * 0.05);
  const radius = Math.max(2, cell * 0.11);
  const rings = links
    .flatMap(({ from, to }) => [from, to])
    .map((end) => disc(sheet.centreOf(end), radius, COLOURS.link));
  const [lines, labels]: [Line[], Label[]] = [[], []];
  for (const { from, to, extra } of links.length <= MOST_ARCS ? links : []) {
    const arc = linkArc(sheet, sheet.centreOf(from), sheet.centreOf(to));
    const [tip, ahead] = approachOf(arc, Math.max(cell * 0.5, unit * 0.5));
    lines.push(arrowhead(tip, tip, ahead, width * 3.5));
    const back = grid.getStep(to, from);
    const isFirst = back === WALL || (from.y - to.y || from.x - to.x) < 0;
    if (isFirst) lines.push(...dashes(arc, width * 4));
    const share = back === WALL || back === extra ? 0.5 : 0.7;
    if (extra > 0 && (isFirst || back !== extra)) {
      labels.push({ centre: arc[Math.floor(arc.length * share)]!, extra, colour: COLOURS.link });
    }
  }
  return { marks: [...strokes(lines, width, COLOURS.link), ...rings], labels };
}

/** A dashed line beside each edge that meets its opposite. */
function wrapMarks({ grid: { wrap }, board, unit }: Sheet): Mark[] {
  if (!wrap) return [];
  const gap = unit * 0.3;
  const [left, top, right, bottom] = [board.x, board.y, board.x + board.width, board.y + board.height];
  const edges = [
    ...(wrap === 'y' ? [] : [left - gap, right + gap].map((x) => [pixel(x, top), pixel(x, bottom)])),
    ...(wrap === 'x' ? [] : [top - gap, bottom + gap].map((y) => [pixel(left, y), pixel(right, y)])),
  ];
  return strokes(
    edges.flatMap((edge) => dashes(edge, unit * 0.6)),
    unit / 8,
    COLOURS.wrap,
  );
}
