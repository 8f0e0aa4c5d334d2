import { type Point, WALL } from '@gridquest/core';
import { pixel } from '../geometry/pixel.ts';
import type { JsonObject } from '../json/object.ts';
import { type Canvas, MARK, MAYBE_WALL } from '../level/canvas.ts';
import { numberIn, objectsIn, textIn } from '../level/fields.ts';
import type { Rules, Thing } from '../level/rules.ts';
import type { LevelObject } from '../level/types.ts';
import { isBlock, nameSays } from '../level/words.ts';
import { Markers } from '../map/markers.ts';
import { type Legend, legendAdvice, type Meaning } from '../options/legend.ts';
import { MAX_ITEMS, MAX_NOTES, tooLarge } from '../options/limits.ts';
import { ReadError } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';
import { textsIn } from './definitions.ts';
import { type Layer, pairIn, valuesOf } from './layers.ts';

/** The names that mark an end by themselves. The first that a level has wins, after any that the legend names. */
const MARKER_NAMES = [
  ['start', /^start$/i],
  ['end', /^end$/i],
  ['start', /^player_?(start|spawn)$/i],
  ['start', /^player$/i],
  ['end', /^(exit|goal)$/i],
] as const;

/** From this rank on, a marker's name only suggests its role. */
export const FIRST_GUESS = 3;

/** In a collision layer these are as often floor as solid, where another of its values is the wall. */
const MAYBE_FLOOR = /^(empty|air|none|open|ground|grass|(path|road|door|gate|bridge|stair)s?)$/i;

// Judging a kind of thing takes about as long as painting so many cells.
const WORK_OF_KIND = 30;

/** Paints a level's layers on the cells of one of them, the `base`. */
export class Painter {
  readonly markers: Markers = new Markers();
  /** The values that nothing gave a meaning. */
  readonly leftOpen: Set<string> = new Set();
  private readonly canvas: Canvas;
  private readonly base: Layer;
  private readonly rules: Rules;

  constructor(canvas: Canvas, base: Layer, rules: Rules) {
    this.canvas = canvas;
    this.base = base;
    this.rules = rules;
  }

  readonly pixelToCell = (at: Point): Point => {
    const { x, y } = this.inCells(at);
    return { x: Math.floor(x), y: Math.floor(y) };
  };

  paintValues(layer: Layer, legend: Legend = new Map()): void {
    const { canvas, base } = this;
    const { width, cellSize, offset } = layer;
    const values = valuesOf(layer);
    canvas.spend(values.length);
    const shifts = [offset.x - base.offset.x, offset.y - base.offset.y];
    if ([cellSize, ...shifts].some((length) => length % base.cellSize !== 0)) {
      this.rules.note(`The cells of ${layer.owner} were fitted to those of ${base.owner}.`);
    }
    const isAligned = cellSize === base.cellSize && !shifts.some(Boolean);
    const hasWallValue = [...layer.values.values()].some(({ names }) => names.map(nameSays).includes('wall'));
    const mayDoubt = hasWallValue && layer.cost === WALL;
    const doubtful: string[] = [];
    const kindOf = remembered((value) => {
      const { names } = layer.values.get(value) ?? { names: [] };
      const thing = { names, properties: names.some(isBlock) ? { block: true } : {}, aliases: [String(value)] };
      // An empty cell has only what the options give it.
      const { meaning, rank } =
        value === 0 ? { meaning: this.rules.judge(thing).meaning ?? 0, rank: 0 } : this.judge(thing, layer);
      if (mayDoubt && meaning === WALL && MAYBE_FLOOR.test(names[0] ?? '') && !this.rules.judge(thing).meaning)
        doubtful.push(names[0]!);
      if (value > 0) this.rules.list('tiles', String(value));
      const isFloor = /^(floor|walkable)s?$/i.test(names[0] ?? '');
      if (value > 0 && meaning === 0 && !isFloor && this.leftOpen.size < MAX_NOTES)
        this.leftOpen.add(names[0] || String(value));
      return { meaning, rank, mark: isFloor ? MARK.ground : MARK.picture };
    });
    for (let at = 0; at < values.length; at++) {
      const { meaning, rank, mark } = kindOf(values[at]!);
      if (values[at] === 0 && meaning === 0) continue;
      const x = at % width;
      const y = (at - x) / width;
      const cost = typeof meaning === 'number' ? meaning : 0;
      if (typeof meaning === 'string') this.markers.add(meaning, this.pixelToCell(centreOf(layer, x, y)), rank);
      if (isAligned) canvas.paint(x, y, cost, mark);
      else this.paintBox(centreOf(layer, x, y), cellSize, cellSize, cost, mark);
    }
    if (doubtful.length === 0) return;
    const reason = `There is no telling whether ${listNames(doubtful)} in ${layer.owner} can be walked on.`;
    throw new ReadError('ambiguous-input', reason, [legendAdvice(legend, doubtful)]);
  }

  /** With `byNumber`, the options' numbers are those of tiles. Otherwise they are the values of integer grids. */
  paintTiles(layer: Layer, byNumber: boolean): void {
    const { source, owner, type, cellSize } = layer;
    // The tiles of an integer grid only show its values, so what the layer says is not for them.
    const holder = type === 'IntGrid' ? { ...layer, role: 'terrain' as const, cost: 0 } : layer;
    const costOf = remembered((id) => {
      if (byNumber) this.rules.list('tiles', String(id));
      const { meaning } = this.judge(
        { names: [], ...layer.tiles.get(id), aliases: byNumber ? [String(id)] : [] },
        holder,
      );
      return typeof meaning === 'number' ? meaning : 0;
    });
    for (const tile of ['gridTiles', 'autoLayerTiles'].flatMap((key) => objectsIn(source, key, owner))) {
      const cost = costOf(tile.t as number);
      // Automatic tiles mostly decorate, so they say nothing about where the floor is.
      if (cost === 0 && type !== 'Tiles') continue;
      const { x, y } = pairIn(tile, 'px', `a tile in ${owner}`);
      this.paintBox(centreOf(layer, x / cellSize, y / cellSize), cellSize, cellSize, cost);
    }
  }

  placeEntity(entity: JsonObject, layer: Layer): LevelObject {
    const owner = `an entity in ${layer.owner}`;
    const name = textIn(entity, '__identifier');
    const [width, height] = [
      numberIn(entity, 'width', owner, layer.cellSize),
      numberIn(entity, 'height', owner, layer.cellSize),
    ];
    // The pivot says where its position lies within it, as a share of its size.
    const [position, pivot] = [pairIn(entity, 'px', owner), pairIn({ __pivot: [0, 0], ...entity }, '__pivot', owner)];
    const centre = pixel(
      layer.offset.x + position.x + (0.5 - pivot.x) * width,
      layer.offset.y + position.y + (0.5 - pivot.y) * height,
    );
    const fields = objectsIn(entity, 'fieldInstances', owner);
    const properties = Object.fromEntries(fields.map((field) => [textIn(field, '__identifier'), field.__value]));
    const { meaning, rank } = this.judge({ names: [name, ...textsIn(entity.__tags)], properties }, layer);
    const cell = this.pixelToCell(centre);
    if (typeof meaning === 'string') {
      // LDtk's own cell is the one at the pivot, which for a tall figure is at its feet.
      const own = entity.__grid === undefined ? undefined : pairIn(entity, '__grid', owner);
      const marked = own ? this.pixelToCell(centreOf(layer, own.x, own.y)) : cell;
      if (rank < FIRST_GUESS || this.canvas.contains(marked.x, marked.y)) this.markers.add(meaning, marked, rank);
    } else if (meaning) this.paintBox(centre, width, height, meaning);
    const id = textIn(entity, 'iid');
    return {
      id,
      name,
      type: name,
      layer: layer.name,
      shape: 'rectangle',
      pixel: centre,
      cell,
      width,
      height,
      properties,
    };
  }

  /** A meaning of 0 says nothing. The rank is that of a marker. */
  private judge(thing: Thing, layer: Layer): { meaning: Meaning; rank: number } {
    const { rules } = this;
    this.canvas.spend(WORK_OF_KIND * (1 + thing.names.length));
    const counts = layer.role !== 'ignored';
    const { meaning, isOpen, members } = counts ? rules.judge(thing) : { ...rules.meet(thing), isOpen: true };
    if (typeof meaning === 'string') return { meaning, rank: 0 };
    const named = meaning === undefined ? MARKER_NAMES.findIndex(([, name]) => name.test(thing.names[0] ?? '')) : -1;
    if (named >= 0) return { meaning: MARKER_NAMES[named]![0], rank: named + 1 };
    if (!counts || meaning !== undefined) return { meaning: counts ? meaning! : 0, rank: 0 };
    if (layer.role === 'wall' || (layer.cost === WALL && !isOpen)) return { meaning: WALL, rank: 0 };
    const owner = `${quote(thing.names[0] ?? 'a tile')} in ${layer.owner}`;
    const isEntity = layer.type === 'Entities';
    const cost = isEntity
      ? rules.costOfObject(members, owner, [layer.name, ...thing.names])
      : rules.costOf(members, owner);
    return { meaning: cost || (layer.cost === MAYBE_WALL && !isOpen ? MAYBE_WALL : 0), rank: 0 };
  }

  private inCells({ x, y }: Point): Point {
    const { offset, cellSize } = this.base;
    return pixel((x - offset.x) / cellSize, (y - offset.y) / cellSize);
  }

  /** It is measured in the level's pixels. */
  private paintBox(centre: Point, width: number, height: number, cost: number, mark?: number): void {
    const { cellSize } = this.base;
    this.canvas.paintRectangle(this.inCells(centre), width / cellSize, height / cellSize, cost, mark);
  }
}

/** The pixel at the centre of one of a layer's own cells. */
export function centreOf({ offset, cellSize }: Layer, x: number, y: number): Point {
  return pixel(offset.x + (x + 0.5) * cellSize, offset.y + (y + 0.5) * cellSize);
}

function remembered<Kind>(judge: (number: number) => Kind): (number: number) => Kind {
  const known = new Map<number, Kind>();
  return (number) => {
    let kind = known.get(number);
    if (kind !== undefined) return kind;
    if (known.size === MAX_ITEMS) throw tooLarge(`The level is past the limit of ${MAX_ITEMS} different values.`);
    kind = judge(number);
    known.set(number, kind);
    return kind;
  };
}
