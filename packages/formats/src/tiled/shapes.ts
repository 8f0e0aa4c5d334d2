// Where Tiled draws an object.
import type { Point } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import { damaged, numberIn, objectsIn } from '../level/fields.ts';
import type { LevelObject } from '../level/types.ts';
import type { Geometry } from './geometry.ts';
import type { MapObject } from './objects.ts';
import type { TileRef } from './tilesets.ts';

type Drawn = Pick<MapObject, 'source' | 'owner' | 'tile'>;

const KINDS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;
const POINTS_IN_A_QUARTER_CIRCLE = 16;

export interface Shape extends Pick<LevelObject, 'width' | 'height'> {
  readonly kind: LevelObject['shape'];
  /** In pixels, as are the points of the outline. */
  readonly centre: Point;
  /** How many points a polygon or polyline has. */
  readonly pointCount: number;
  outline(): Point[];
  /** For a tile object, the pixel of a place in its picture, which is measured from 0 to 1 each way. */
  placeInPicture(share: Point): Point;
}

/** A shape before it is turned, measured from the object's position. */
interface Figure extends Pick<Shape, 'width' | 'height'> {
  readonly centre: Point;
  /** The top left corner of a tile's picture. */
  readonly corner?: Point;
  readonly points?: readonly Point[];
  /** Tiles and text face the viewer. Other shapes lie on the ground, which an isometric map slants. */
  readonly isUpright?: boolean;
  outline(): readonly Point[];
}

/** `offset` is that of the object's layer. */
export function shapeOf(object: Drawn, offset: Point, geometry: Geometry): Shape {
  const { source, owner, tile } = object;
  const field = (key: string): number => numberIn(source, key, owner, 0);
  const kind = tile ? 'tile' : (KINDS.find((name) => source[name]) ?? 'rectangle');
  const [width, height] = kind === 'point' ? [0, 0] : [field('width'), field('height')];
  const figure =
    kind === 'tile'
      ? tileFigure(object, width, height, geometry)
      : kind === 'polygon' || kind === 'polyline'
        ? pointsFigure(object, kind)
        : boxFigure(kind, width, height);

  const position = pixel(field('x'), field('y'));
  const pivot = geometry.project(position);
  const [cos, sin] = turnBy(field('rotation'));
  const draw = ({ x, y }: Point): Point => {
    const flat = figure.isUpright
      ? pixel(pivot.x + x, pivot.y + y)
      : geometry.project(pixel(position.x + x, position.y + y));
    // An object turns clockwise on the screen, about its position.
    const [across, down] = [flat.x - pivot.x, flat.y - pivot.y];
    return pixel(offset.x + pivot.x + across * cos - down * sin, offset.y + pivot.y + across * sin + down * cos);
  };
  const centre = draw(figure.centre);
  if (!Number.isFinite(centre.x + centre.y)) throw damaged(source, `The position of ${owner} is out of range.`);
  const { corner = figure.centre } = figure;
  const pointCount = figure.points?.length ?? 0;
  return {
    kind,
    centre,
    width: figure.width,
    height: figure.height,
    pointCount,
    outline: () => figure.outline().map(draw),
    placeInPicture: ({ x, y }) => draw(pixel(corner.x + x * figure.width, corner.y + y * figure.height)),
  };
}

/** The cosine and sine. Quarter turns are exact, so that an edge on a cell's border stays on it. */
function turnBy(degrees: number): [number, number] {
  const angle = ((degrees % 360) * Math.PI) / 180;
  const exact = degrees % 90 === 0 ? Math.round : (value: number) => value;
  return [exact(Math.cos(angle)), exact(Math.sin(angle))];
}

function boxAround({ x, y }: Point, width: number, height: number): Point[] {
  const [left, top, right, bottom] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  return [pixel(left, top), pixel(right, top), pixel(right, bottom), pixel(left, bottom)];
}

function boxFigure(kind: Shape['kind'], width: number, height: number): Figure {
  const centre = pixel(width / 2, height / 2);
  const outline = (): Point[] => {
    if (kind !== 'ellipse' && kind !== 'capsule') return boxAround(centre, width, height);
    const shorter = Math.min(width, height) / 2;
    const radius = kind === 'ellipse' ? centre : pixel(shorter, shorter);
    // Each corner is a quarter of an ellipse, about a corner of a smaller box.
    return boxAround(centre, width - 2 * radius.x, height - 2 * radius.y).flatMap(({ x, y }, corner) =>
      Array.from({ length: POINTS_IN_A_QUARTER_CIRCLE + 1 }, (_, step) => {
        const angle = ((corner + 2 + step / POINTS_IN_A_QUARTER_CIRCLE) * Math.PI) / 2;
        return pixel(x + radius.x * Math.cos(angle), y + radius.y * Math.sin(angle));
      }),
    );
  };
  return { centre, width, height, isUpright: kind === 'text', outline };
}

/** The least and the most that the points have along an axis. */
export function rangeOf(points: readonly Point[], axis: 'x' | 'y'): [number, number] {
  const edge = (pick: typeof Math.min): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  return [edge(Math.min), edge(Math.max)];
}

/** The size of a tile's picture, in pixels. */
export function pictureSize({ tileset, id }: TileRef, { tileWidth, tileHeight }: Geometry): Point {
  return pixel(tileset?.sizeOf(id, 'width') || tileWidth, tileset?.sizeOf(id, 'height') || tileHeight);
}

function pointsFigure({ source, owner }: Drawn, kind: string): Figure {
  const points = objectsIn(source, kind, owner).map((point) => {
    const field = (key: string): number => numberIn(point, key, `a point of ${owner}`);
    return pixel(field('x'), field('y'));
  });
  const [[left, right], [top, bottom]] = [rangeOf(points, 'x'), rangeOf(points, 'y')];
  const centre = pixel((left + right) / 2, (top + bottom) / 2);
  return { centre, width: right - left, height: bottom - top, points, outline: () => points };
}

function tileFigure({ tile }: Drawn, ownWidth: number, ownHeight: number, geometry: Geometry): Figure {
  const { orientation, tileWidth, tileHeight } = geometry;
  const [{ tileset }, natural] = [tile!, pictureSize(tile!, geometry)];
  const [width, height] = [ownWidth || natural.x, ownHeight || natural.y];
  const anchor = tileset?.anchor() ?? pixel(orientation === 'isometric' ? 0.5 : 0, 1);
  // The tileset's offset is scaled with the picture.
  const shift = tileset?.drawingOffset() ?? pixel(0, 0);
  const middle = (0.5 - anchor.x) * width + (shift.x * width) / natural.x;
  const bottom = (1 - anchor.y) * height + (shift.y * height) / natural.y;
  const corner = pixel(middle - width / 2, bottom - height);
  if (orientation !== 'isometric' && orientation !== 'staggered') {
    const centre = pixel(middle, bottom - height / 2);
    return { centre, corner, width, height, isUpright: true, outline: () => boxAround(centre, width, height) };
  }
  // A picture on diamonds shows something that stands up. It covers the diamond at its foot.
  const depth = Math.min(height, (width * tileHeight) / tileWidth);
  const level = bottom - depth / 2;
  const outline = (): Point[] => [
    pixel(middle, bottom - depth),
    pixel(middle + width / 2, level),
    pixel(middle, bottom),
    pixel(middle - width / 2, level),
  ];
  return { centre: pixel(middle, level), corner, width, height, isUpright: true, outline };
}
