import type { Point } from '@gridquest/core';
import { type Camera, clamp } from './camera.ts';
import { LONG_ROUTE, type Overview } from './overview.ts';
import { FRONTIER, type Palette, type Piece, type Scene } from './scene.ts';
import { box, type Pen, paintStone, stamp, write } from './tiles.ts';
import { hasFingerForPointer } from './touch.ts';

/** In CSS pixels, the smallest squares that show pictures, and numbers. */
const PICTURES_FROM = 10;
const NUMBERS_FROM = 12;
/** More tiles than this would hold up the frame. */
const MOST_TILES = 3000;

/** A small arrowhead just outside a piece of this size, pointing away from it. */
function paintArrow(pen: Pen, palette: Palette, x: number, y: number, angle: number, size: number): void {
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  const arrow = new Path2D('M.58-.28.92 0 .58.28z');
  pen.strokeStyle = palette.background;
  pen.lineWidth = 0.1;
  pen.stroke(arrow);
  pen.fillStyle = palette.route;
  pen.fill(arrow);
  pen.resetTransform();
}

/** Paints one frame on a clear canvas. `hero` may lie between squares. */
export function paint(
  pen: Pen,
  scene: Scene,
  camera: Camera,
  palette: Palette,
  overview: Overview,
  hero?: Point,
  cursor?: Point,
): void {
  const { side, left, top, gutter, ratio } = camera;
  const { width, height, rows } = scene;
  const x0 = clamp(Math.floor((gutter - left) / side), 0, width - 1);
  const y0 = clamp(Math.floor(-top / side), 0, height - 1);
  const x1 = clamp(Math.ceil((gutter + camera.width - left) / side), x0 + 1, width);
  const y1 = clamp(Math.ceil((camera.height - top) / side), y0 + 1, height);
  const detailed = side >= PICTURES_FROM * ratio && (x1 - x0) * (y1 - y0) < MOST_TILES;
  const numbered = side >= NUMBERS_FROM * ratio;
  const fills = [palette.floor, palette.explored, palette.frontier, palette.measured];
  const midX = (x: number) => left + (x + 0.5) * side;
  const midY = (y: number) => top + (y + 0.5) * side;
  const isStone = (x: number, y: number) => (rows?.[y]?.[x] ?? '#') === '#';
  const eachTile = (visit: (x: number, y: number, symbol: string | undefined) => void) => {
    if (detailed) for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) visit(x, y, rows?.[y]?.[x]);
  };
  /** The thickness and the radius are in CSS pixels. */
  const outline = (colour: string, thickness: number, x: number, y: number, w: number, h: number, radius: number) => {
    pen.beginPath();
    pen.roundRect(x, y, w, h, radius * ratio);
    pen.strokeStyle = colour;
    pen.lineWidth = thickness * ratio;
    pen.stroke();
  };
  const strokeRoute = (route: readonly Point[] = [], colour: string, thickness: number, dotted?: boolean) => {
    if (!detailed && route.length > LONG_ROUTE) return;
    pen.beginPath();
    let joined = false;
    for (const { x, y } of route) {
      const near = x >= x0 - 1 && x <= x1 && y >= y0 - 1 && y <= y1;
      if (near) pen[joined ? 'lineTo' : 'moveTo'](midX(x), midY(y));
      joined = near;
    }
    pen.strokeStyle = colour;
    pen.lineWidth = Math.max(side * thickness, 2.5 * ratio);
    pen.setLineDash(dotted ? [0, Math.max(side / 3, 5 * ratio)] : []);
    pen.stroke();
    pen.setLineDash([]);
  };

  pen.lineJoin = pen.lineCap = 'round';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const edgeX = Math.max(left, gutter);
  const edgeY = Math.max(top, 0);
  const shownWidth = Math.min(left + width * side, gutter + camera.width) - edgeX;
  const shownHeight = Math.min(top + height * side, camera.height) - edgeY;
  if (scene.hunt) {
    const every = [1, 2, 5, 10, 20, 50, 100].find((n) => n * side > (width > 100 ? 28 : 19) * ratio) ?? 200;
    const tick = (n: number, x: number, y: number) => n % every || write(pen, n, x, y, 12 * ratio, palette.text);
    for (let x = x0; x < x1; x++) tick(x, midX(x), edgeY + shownHeight + gutter * 0.6);
    for (let y = y0; y < y1; y++) tick(height - 1 - y, edgeX - gutter * 0.6, midY(y));
  }

  pen.save();
  box(pen, palette.floor, edgeX, edgeY, shownWidth, shownHeight, 0);
  pen.clip();
  if (!detailed) overview.paint(pen, scene, camera, palette, y0, y1);
  eachTile((x, y, symbol) => {
    const tileX = left + x * side;
    const tileY = top + y * side;
    if (symbol === '#') {
      const around = [isStone(x, y - 1), isStone(x + 1, y), isStone(x, y + 1), isStone(x - 1, y)];
      return paintStone(pen, palette.stone, midX(x), midY(y), side, around);
    }
    pen.globalAlpha = 0.3;
    pen.fillStyle = palette.background;
    if ((x + y) % 2) pen.fillRect(tileX, tileY, side, side);
    pen.globalAlpha = 1;
    const mark = scene.mark?.({ x, y });
    if (!mark) return;
    const inset = side / 14;
    pen.globalAlpha = scene.hunt && !scene.label ? 0.5 : 1;
    box(pen, fills[mark]!, tileX + inset, tileY + inset, side - 2 * inset, side - 2 * inset, side / 6);
    pen.globalAlpha = 1;
    if (mark === FRONTIER && (!scene.hunt || scene.label)) {
      pen.strokeStyle = palette.text;
      pen.lineWidth = scene.hunt ? ratio / 2 : Math.max(ratio, side / 24);
      pen.stroke();
    }
  });
  strokeRoute(scene.route, palette.route, scene.label ? 0.16 : 0.22);
  strokeRoute(scene.best, palette.background, 0.24, true);
  strokeRoute(scene.best, palette.best, 0.17, true);
  eachTile((x, y, symbol) => {
    const creature = symbol === 'R' ? 'rabbit' : symbol === 'D' && 'dragon';
    const mark = scene.mark?.({ x, y }) ?? 0;
    const label = numbered ? scene.label?.({ x, y }) : undefined;
    // A creature stands back to make room for a number.
    if (creature) stamp(pen, creature, midX(x), midY(label ? y - 0.14 : y), side * (label ? 0.66 : 0.96));
    else if (scene.hunt && label === undefined && mark) stamp(pen, 'glint', midX(x), midY(y), side * 0.7);
    if (label === undefined) return;
    const size = clamp(10 * ratio, side * 0.32, side * 0.62);
    pen.globalAlpha = mark ? 1 : 0.68;
    write(pen, label, midX(x), midY(creature ? y + 0.24 : y), size, palette.text, scene.route && fills[mark]);
    pen.globalAlpha = 1;
  });
  const pieceSize = Math.max(side * 0.96, 20 * ratio);
  // A piece that is larger than its square is moved in from the edge, which would cut it off.
  const inward = (squares: number, at: number) => {
    const overhang = clamp(pieceSize / side - 1, 0, squares - 1) / 2;
    return camera.zoomed ? at : clamp(at, overhang, squares - 1 - overhang);
  };
  const pieces: readonly Piece[] = hero ? [...scene.pieces, { ...hero, sprite: 'hero' }] : scene.pieces;
  for (const { x, y, sprite, label } of pieces) {
    const at = [midX(inward(width, x)), midY(inward(height, y))] as const;
    stamp(pen, sprite, ...at, pieceSize);
    if (label) write(pen, label, ...at, pieceSize * 0.46, '#fff');
  }
  // These arrows show a finger where to swipe from.
  for (const exit of hero && hasFingerForPointer() ? (scene.exits ?? []) : []) {
    const angle = Math.atan2(exit.y - scene.hero!.y, exit.x - scene.hero!.x);
    paintArrow(pen, palette, midX(hero!.x), midY(hero!.y), angle, pieceSize);
  }
  // Painting out the corners is much quicker than clipping every tile to them.
  outline(
    palette.background,
    8,
    edgeX - 4 * ratio,
    edgeY - 4 * ratio,
    shownWidth + 8 * ratio,
    shownHeight + 8 * ratio,
    12,
  );
  if (cursor) {
    const size = Math.max(side - 3 * ratio, 8 * ratio);
    const corner = [midX(cursor.x) - size / 2, midY(cursor.y) - size / 2] as const;
    outline(palette.background, 5, ...corner, size, size, 5);
    outline(palette.route, 3, ...corner, size, size, 5);
  }
  pen.restore();
}
