import { GridquestError, WALL } from '@gridquest/core';
import type { JsonObject } from '../json/object.ts';
import { Canvas, MAYBE_WALL, workBudget } from '../level/canvas.ts';
import { objectsIn } from '../level/fields.ts';
import { documentOf } from '../level/files.ts';
import { finishLevel } from '../level/finish.ts';
import { plainName } from '../level/members.ts';
import { Rules } from '../level/rules.ts';
import type { Level, LevelObject, LevelSettings } from '../level/types.ts';
import { moveEnds, type Reading } from '../map/ends.ts';
import type { GridMap, ReadOptions, TiledOptions } from '../map/types.ts';
import { checkOptions } from '../options/kinds.ts';
import { parseLegend } from '../options/legend.ts';
import { checkArea } from '../options/limits.ts';
import { LDTK_OPTIONS } from '../options/names.ts';
import { advise, inCallersWords } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';
import { definitionsOf } from './definitions.ts';
import { type Layer, layersOf } from './layers.ts';
import { centreOf, FIRST_GUESS, Painter } from './paint.ts';
import { chooseLevel, LDTK } from './project.ts';

export type LdtkOptions = Omit<TiledOptions, 'tileCost' | 'loadProject'> &
  Pick<ReadOptions, 'level' | 'legend' | 'wall'>;

/**
 * Reads one level of an LDtk project: a .ldtk or .ldtkl file, or its parsed JSON. The input is not changed.
 * @example readLdtk(json, { level: 'Cellar', legend: 'water=5' })
 */
export function readLdtk(input: string | Uint8Array | object, options: LdtkOptions = {}): Level {
  checkOptions(options, LDTK_OPTIONS);
  return inCallersWords(options, () => {
    const settings = { ...options, legend: parseLegend(options.legend) };
    const { level, ...reading } = ldtkReading(documentOf(input, LDTK, options), settings);
    return { ...moveEnds(reading, options), ...level };
  });
}

export function ldtkReading(file: JsonObject, given: LevelSettings): Reading & { level: Omit<Level, keyof GridMap> } {
  const settings = withWallAsTile(given);
  const [rules, definitions] = [new Rules(settings), definitionsOf(file)];
  const layers = layersOf(chooseLevel(file, settings, rules), definitions, rules, settings);
  const base = finestOf(layers);
  checkArea(base.width, base.height, settings);
  const canvas = new Canvas(base.width, base.height, workBudget(settings));
  const painter = new Painter(canvas, base, rules);

  const objects: LevelObject[] = [];
  const hasValues = layers.some(({ type, role }) => type === 'IntGrid' && role !== 'ignored');
  for (const layer of layers) {
    for (const entity of objectsIn(layer.source, 'entityInstances', layer.owner))
      objects.push(painter.placeEntity(entity, layer));
    if (layer.role === 'ignored') continue;
    if (layer.type === 'IntGrid') painter.paintValues(layer, settings.legend);
    painter.paintTiles(layer, !hasValues);
  }
  rules.checkNames(() => {
    const kinds = [...definitions.values.values(), ...definitions.tiles.values()];
    return [...kinds.flatMap((things) => [...things.values()]), ...definitions.entities];
  });

  const { markers, leftOpen, pixelToCell } = painter;
  if (!file.defs)
    rules.note('A level file does not name its values. Give its project, a .ldtk file, to use their names.');
  if (leftOpen.size > 0) {
    const rule = `Took the values ${listNames(leftOpen)} as floor that costs 1.`;
    rules.note(rule, advise('To make one a wall, or give it a cost', { legend: null }));
  }
  // A level for two players is still a grid, for a caller who needs no start.
  const start = markers.start[1] && markers.ranks.start >= FIRST_GUESS && !settings.needsEnds ? [] : markers.start;
  const lastResort = layers.filter(({ cost }) => cost === MAYBE_WALL).map(({ name }) => name);
  const reading = finishLevel(
    { format: 'ldtk', canvas, rules, markers: { start, end: markers.end }, lastResort },
    settings,
  );
  const cellToPixel: Level['cellToPixel'] = ({ x, y }) => centreOf(base, x, y);
  return {
    ...reading,
    level: { tileWidth: base.cellSize, tileHeight: base.cellSize, objects, pixelToCell, cellToPixel },
  };
}

/** The option `wall` is one more of `wallTiles`. None of those may have another meaning in the legend. */
function withWallAsTile(settings: LevelSettings): LevelSettings {
  const { legend = [], wall, wallTiles = [] } = settings;
  const walls = wall === undefined ? wallTiles : [...wallTiles, String(wall)];
  const [clash] =
    [...legend].find(([name, meaning]) => meaning !== WALL && walls.map(plainName).includes(plainName(name))) ?? [];
  if (clash !== undefined)
    throw new GridquestError('conflicting-options', `${quote(clash)} is given two meanings. Keep one.`);
  return { ...settings, wallTiles: walls };
}

/** The layer with the smallest cells, among those that can make walls. */
function finestOf(layers: readonly Layer[]): Layer {
  const counted = layers.filter(({ role }) => role !== 'ignored');
  const grids = counted.filter(
    ({ type, role, cost }) => type === 'IntGrid' || ((role === 'wall' || cost === WALL) && type !== 'Entities'),
  );
  const tiles = counted.filter(({ type }) => type !== 'Entities');
  const candidates = [grids, tiles, counted, layers].find((some) => some.length > 0)!;
  return candidates.reduce((finest, layer) => (layer.cellSize < finest.cellSize ? layer : finest));
}
