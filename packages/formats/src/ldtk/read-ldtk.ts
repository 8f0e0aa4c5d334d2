import { Grid, type Point, WALL } from '@gridquest/core';
import type { JsonObject } from '../json/parse.ts';
import { Canvas } from '../level/canvas.ts';
import { numberIn, objectsIn, textIn } from '../level/fields.ts';
import { documentOf, withLoadFileAdvice } from '../level/files.ts';
import { listNames, Notes } from '../level/notes.ts';
import { checkLevelOptions, type LevelOptions } from '../level/options.ts';
import type { Level, LevelObject, Placement } from '../level/types.ts';
import { hintOf } from '../level/wall-words.ts';
import { checkOnGrid, moveEnds, type Reading } from '../map/ends.ts';
import { Markers, openCorners } from '../map/markers.ts';
import type { GridMap, ReadOptions } from '../map/types.ts';
import { type Meaning, parseLegend } from '../options/legend.ts';
import { checkArea, MAX_ITEMS, tooLarge } from '../options/limits.ts';
import { checkOptionNames, TILED_OPTIONS } from '../options/names.ts';
import { quote } from '../read/messages.ts';
import { type Layer, layersOf, pairIn, valuesOf } from './layers.ts';
import { type MeaningOptions, Meanings } from './meanings.ts';
import { chooseLevel, LDTK } from './project.ts';

export type LdtkOptions = LevelOptions & Pick<ReadOptions, 'level' | 'legend' | 'wall'>;

type Settings = Omit<LdtkOptions, 'legend'> & MeaningOptions;

/**
 * Reads one level of an LDtk project: a .ldtk or .ldtkl file, or its parsed JSON. The input is not changed.
 * @example readLdtk(json, { level: 'Cellar', legend: 'water=5,Player=start' })
 */
export function readLdtk(input: string | Uint8Array | object, options: LdtkOptions = {}): Level {
  checkOptionNames(options, ['level', 'legend', 'wall', ...TILED_OPTIONS.filter((name) => name !== 'tileCost')]);
  const settings = { ...options, legend: parseLegend(options.legend) };
  const { level, ...reading } = withLoadFileAdvice(options, () =>
    ldtkReading(documentOf(input, LDTK, options), settings),
  );
  return { ...moveEnds(reading, options), ...level };
}

/** The canvas, and where it lies: on the cells of `base`. */
interface Painting {
  readonly canvas: Canvas;
  readonly base: Layer;
  readonly markers: Markers;
  readonly meanings: Meanings;
}

export function ldtkReading(file: JsonObject, settings: Settings): Reading & { level: Omit<Level, keyof GridMap> } {
  checkLevelOptions(settings);
  const notes = new Notes();
  const layers = layersOf(file, chooseLevel(file, settings.level, settings, notes), settings);
  const base = finestOf(layers);
  const { width, height, cellSize } = base;
  checkArea(width, height, settings);
  const canvas = new Canvas(width, height, settings);
  const painting = { canvas, base, markers: new Markers(), meanings: new Meanings(settings) };
  const { markers, meanings } = painting;

  const objects: LevelObject[] = [];
  for (const layer of layers) {
    for (const entity of objectsIn(layer.source, 'entityInstances', layer.owner)) {
      objects.push(placeEntity(painting, entity, layer, notes));
    }
    if (layer.role === 'ignored') continue;
    if (layer.type === 'IntGrid') paintValues(painting, layer, notes);
    else paintTiles(painting, layer, notes);
  }
  meanings.checkNames(file, layers);
  meanings.addNotes(notes);

  const grid = Grid.from(width, height, (x, y) => canvas.costAt(x, y));
  if (!settings.from) for (const start of markers.start) checkOnGrid(grid, start, 'start');
  if (!settings.to) for (const end of markers.end) checkOnGrid(grid, end, 'end');
  if (!file.defs)
    notes.add('A level file does not name its values. Give its project, a .ldtk file, to use their names.');
  if (!canvas.hasCosts)
    notes.add('Warning: this level yields no wall and no cost. Use --wall-layer NAME or --wall-tiles NAME.');
  if (objects[0] && markers.start.length === 0 && !settings.from) {
    const names = listNames(objects.map(({ name }) => name));
    notes.add(`No entity is named "start". To start at one of ${names}, use --legend NAME=start.`);
  }
  return {
    format: 'ldtk',
    grid,
    starts: markers.start,
    ends: markers.end,
    freeStart: false,
    freeGoal: false,
    defaults: openCorners(grid),
    notes: notes.toArray(),
    ...canvas.unpainted(),
    level: { tileWidth: cellSize, tileHeight: cellSize, objects, ...placementOn(base.offset, cellSize) },
  };
}

/** The layer with the smallest cells, among those that can make walls. */
function finestOf(layers: readonly Layer[]): Layer {
  const counted = layers.filter(({ role }) => role !== 'ignored');
  const grids = counted.filter(({ type, role }) => type === 'IntGrid' || (role === 'wall' && type !== 'Entities'));
  const candidates = grids[0] ? grids : counted[0] ? counted : layers;
  return candidates.reduce((finest, layer) => (layer.cellSize < finest.cellSize ? layer : finest));
}

function placementOn(offset: Point, cellSize: number): Placement {
  return {
    pixelToCell: ({ x, y }) => ({ x: Math.floor((x - offset.x) / cellSize), y: Math.floor((y - offset.y) / cellSize) }),
    cellToPixel: ({ x, y }) => ({ y: offset.y + (y + 0.5) * cellSize, x: offset.x + (x + 0.5) * cellSize }),
  };
}

/** Gives a meaning to a rectangle that is measured in the level's pixels. */
function place(
  { canvas, base, markers }: Painting,
  centre: Point,
  width: number,
  height: number,
  meaning: Meaning,
): void {
  const { offset, cellSize } = base;
  const middle = { y: (centre.y - offset.y) / cellSize, x: (centre.x - offset.x) / cellSize };
  if (typeof meaning === 'string') markers.add(meaning, { x: Math.floor(middle.x), y: Math.floor(middle.y) });
  canvas.paintRectangle(middle, width / cellSize, height / cellSize, typeof meaning === 'string' ? 0 : meaning);
}

/** Gives a meaning to one of a layer's own cells. */
function placeCell(painting: Painting, { offset, cellSize }: Layer, x: number, y: number, meaning: Meaning): void {
  const centre = { y: offset.y + (y + 0.5) * cellSize, x: offset.x + (x + 0.5) * cellSize };
  place(painting, centre, cellSize, cellSize, meaning);
}

function paintValues(painting: Painting, layer: Layer, notes: Notes): void {
  const { canvas, base, meanings } = painting;
  const { width, cellSize, offset } = layer;
  const values = valuesOf(layer);
  canvas.spend(values.length);
  const shifts = [offset.x - base.offset.x, offset.y - base.offset.y];
  const isAligned = cellSize === base.cellSize && !shifts.some(Boolean);
  if ([cellSize, ...shifts].some((length) => length % base.cellSize !== 0)) {
    notes.addIfRoom(
      `The cells of ${layer.owner} were fitted to those of ${base.owner}. To use one alone, use --layer NAME.`,
    );
  }
  const known = new Map<number, Meaning | undefined>();
  values.forEach((value, at) => {
    if (!known.has(value)) {
      if (known.size === MAX_ITEMS) throw tooLarge(`The level is past the limit of ${MAX_ITEMS} different values.`);
      known.set(value, meanings.ofValue(value, layer));
    }
    const meaning = known.get(value) ?? 0;
    if (value === 0 && meaning === 0) return;
    const x = at % width;
    const y = (at - x) / width;
    if (isAligned && typeof meaning === 'number') canvas.paint(x, y, meaning);
    else placeCell(painting, layer, x, y, meaning);
  });
}

/** Tiles are only pictures, unless their layer is a wall layer. */
function paintTiles(painting: Painting, layer: Layer, notes: Notes): void {
  const { source, owner, role, cellSize } = layer;
  // An automatic layer mostly decorates an integer grid, so it says nothing about where the floor is.
  if (layer.type === 'AutoLayer' && role !== 'wall') return;
  const tiles = ['gridTiles', 'autoLayerTiles'].flatMap((key) => objectsIn(source, key, owner));
  for (const tile of tiles) {
    const { x, y } = pairIn(tile, 'px', `a tile in ${owner}`);
    placeCell(painting, layer, x / cellSize, y / cellSize, role === 'wall' ? WALL : 0);
  }
  if (role === 'terrain' && tiles[0] && hintOf(layer.name) === 'wall') {
    notes.addIfRoom(`The tiles of ${owner} were left open. To make them walls, use --wall-layer ${quote(layer.name)}.`);
  }
}

function placeEntity(painting: Painting, entity: JsonObject, layer: Layer, notes: Notes): LevelObject {
  const owner = `an entity in ${layer.owner}`;
  const name = textIn(entity, '__identifier');
  const [width, height] = [
    numberIn(entity, 'width', owner, layer.cellSize),
    numberIn(entity, 'height', owner, layer.cellSize),
  ];
  // The pivot says where its position lies within it, as a share of its size.
  const [position, pivot] = [pairIn(entity, 'px', owner), pairIn({ __pivot: [0, 0], ...entity }, '__pivot', owner)];
  const pixel = {
    y: layer.offset.y + position.y + (0.5 - pivot.y) * height,
    x: layer.offset.x + position.x + (0.5 - pivot.x) * width,
  };
  const meaning = painting.meanings.ofEntity(name, layer);
  const cell = placementOn(painting.base.offset, painting.base.cellSize).pixelToCell(pixel);
  if (typeof meaning === 'string') painting.markers.add(meaning, cell);
  else if (meaning && layer.role !== 'ignored') place(painting, pixel, width, height, meaning);
  else if (layer.role === 'terrain' && hintOf(name) === 'wall') {
    notes.addIfRoom(`The entities ${quote(name)} were left open. To make them walls, use --wall-tiles ${quote(name)}.`);
  }
  const fields = objectsIn(entity, 'fieldInstances', owner).map((field) => [
    textIn(field, '__identifier'),
    field.__value,
  ]);
  const [id, properties] = [textIn(entity, 'iid'), Object.fromEntries(fields)];
  return { id, name, type: name, layer: layer.name, shape: 'rectangle', pixel, cell, width, height, properties };
}
