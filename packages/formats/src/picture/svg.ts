import type { PathResult, Point } from '@gridquest/core';
import type { Box, Line, Mark } from './marks.ts';
import { COLOURS, type Colour, outlineColour } from './palette.ts';
import { Raster } from './raster.ts';
import { type Drawable, type PictureOptions, type Scene, SMALLEST_OUTLINED_CELL, sceneOf } from './scene.ts';

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare function btoa(binary: string): string;

// Past these, shapes make a file of megabytes that viewers are slow to open.
const MOST_SQUARES = 256 * 256;
const MOST_POLYGONS = 110 * 110;

const cssColour = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;
export const round = (value: number): number => Math.round(value * 100) / 100;
export const pairOf = ({ x, y }: Point): string => `${round(x)},${round(y)}`;
const pathOf = (line: Line): string => `M${line.map(pairOf).join(' ')}`;
const placed = ({ x, y, width, height }: Box): string =>
  `x="${x}" y="${y}" width="${round(width)}" height="${round(height)}"`;

/** Draws a map, its costs and a result's route as an SVG file that has no script and refers to no other file. */
export function drawSvg(map: Drawable, result?: PathResult, options?: PictureOptions): string {
  return svgOf(sceneOf(map, result, options));
}

/** @param over Elements to draw last. */
export function svgOf(scene: Scene, over: readonly string[] = []): string {
  const { width, height } = scene;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${scene.description}</title>`,
    `<rect width="${width}" height="${height}" fill="${cssColour(COLOURS.paper)}"/>`,
    terrain(scene),
    '<g font-family="ui-monospace, Menlo, Consolas, monospace" font-weight="600" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
    [...scene.marks.map(element), ...over].join('\n'),
    '</g>\n</svg>\n',
  ].join('\n');
}

function element(mark: Mark): string {
  const colour = cssColour(mark.colour);
  if (mark.kind === 'box')
    return `<rect ${placed(mark.box)} fill="${colour}"${mark.opacity ? ` opacity="${mark.opacity}"` : ''}/>`;
  if (mark.kind === 'text') {
    const { centre, size, text } = mark;
    return `<text x="${round(centre.x)}" y="${round(centre.y + size * 0.36)}" font-size="${round(size)}" fill="${colour}">${text}</text>`;
  }
  if (mark.kind === 'strokes') {
    return `<path d="${mark.lines.map(pathOf).join('')}" fill="none" stroke="${colour}" stroke-width="${round(mark.width)}"/>`;
  }
  const [first, second] = mark.points;
  if (!second)
    return `<circle cx="${round(first!.x)}" cy="${round(first!.y)}" r="${round(mark.width / 2)}" fill="${colour}"/>`;
  const points = mark.points.map(pairOf).join(' ');
  return `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="${round(mark.width)}"/>`;
}

function terrain(scene: Scene): string {
  const { grid, isSquare } = scene.sheet;
  if (grid.width * grid.height > (isSquare ? MOST_SQUARES : MOST_POLYGONS)) return terrainImage(scene);
  return isSquare ? terrainSquares(scene) : terrainPolygons(scene);
}

/** One path a colour. Without an outline, each is edged in its own colour, so that no seam shows. */
function terrainPolygons({ sheet, palette }: Scene): string {
  const paths = new Map<Colour, string>();
  sheet.grid.toRows().forEach((row, y) => {
    row.map(palette.colourOf).forEach((colour, x) => {
      paths.set(colour, `${paths.get(colour) ?? ''}${pathOf(sheet.cornersOf({ x, y }))}z`);
    });
  });
  const edgeOf = (colour: Colour): Colour => (sheet.cell < SMALLEST_OUTLINED_CELL ? colour : outlineColour(colour));
  return [...paths]
    .map(([colour, path]) => `<path fill="${cssColour(colour)}" stroke="${cssColour(edgeOf(colour))}" d="${path}"/>`)
    .join('\n');
}

/** One path a colour, made of each row's runs. */
function terrainSquares({ sheet: { grid, board, cell }, palette }: Scene): string {
  const paths = new Map<Colour, string>();
  grid.toRows().forEach((row, y) => {
    const colours = row.map(palette.colourOf);
    for (let x = 0, end = 0; x < grid.width; x = end) {
      while (colours[end] === colours[x]) end++;
      paths.set(colours[x]!, `${paths.get(colours[x]!) ?? ''}M${x} ${y}h${end - x}v1H${x}z`);
    }
  });
  const shapes = [...paths].map(([colour, path]) => `<path fill="${cssColour(colour)}" d="${path}"/>`).join('\n');
  return `<g transform="translate(${board.x} ${board.y}) scale(${cell})" shape-rendering="crispEdges">\n${shapes}\n</g>`;
}

function terrainImage(scene: Scene): string {
  const { board } = scene.sheet;
  const raster = new Raster(board.width, board.height);
  raster.terrain(scene, board);
  const png = raster.toPng();
  let binary = '';
  for (let at = 0; at < png.length; at += 8192) binary += String.fromCharCode(...png.subarray(at, at + 8192));
  return `<image ${placed(board)} href="data:image/png;base64,${btoa(binary)}"/>`;
}
