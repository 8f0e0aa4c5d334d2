import { GridquestError, WALL } from '@gridquest/core';
import { MARK, MAYBE_WALL } from '../level/canvas.ts';
import { isNo, isYes } from '../level/words.ts';
import { advise } from '../read/advice.ts';
import { listNames, quote } from '../read/messages.ts';
import type { Context } from './context.ts';
import type { Layer } from './layers.ts';
import { thingOf } from './properties.ts';
import { type SideCosts, sideCostsOf } from './side-costs.ts';
import { tileData } from './tile-data.ts';
import { coversOwnCell, isOversized, paintOversized } from './tile-shapes.ts';
import { GID_MASK, PLAIN_TILE, type TileRef } from './tilesets.ts';

// Each of these takes about as long as painting so many tiles.
const WORK_OF_LOOK_UP = 10;
const WORK_OF_MEMBER = 50;
const WORK_OF_TILE_COST = 100;
const WORK_OF_SIDES = 20;

// Real maps have far fewer kinds of tile. Past this, a tile is looked up afresh, which takes time but no memory.
const MOST_KINDS_KEPT = 65_536;

/** What one kind of tile paints in one layer. */
interface Terrain {
  /** 0 where nothing is said about cost. */
  readonly cost: number;
  /** Where these are given, they stand in for `cost`. */
  readonly sides?: SideCosts | undefined;
  /** A tile whose picture, and so its collision shapes, lie over other cells too. */
  readonly oversized?: TileRef | undefined;
}

const SOLID: Terrain = { cost: WALL };
const SILENT: Terrain = { cost: 0 };

/** Paints tile layers, and works out what each kind of tile means when it is first met. */
export class TilePainter {
  readonly #context: Context;
  /** The classes of the tiles that set a cost, and of those that do not. */
  readonly #classes = { priced: new Set<string>(), unpriced: new Set<string>() };
  readonly #propertyClasses = new Set<string>();
  readonly #offCentre = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  paint(layer: Layer): void {
    const { canvas, oneSided, geometry, options, decode } = this.#context;
    const known = new Map<number, Terrain>();
    const fixed = layer.role === 'wall' ? SOLID : layer.role === 'ignored' ? SILENT : undefined;
    const mark = fixed ? MARK.picture : MARK.ground;
    for (const block of layer.blocks) {
      const gids = tileData(block, layer, decode);
      const [left, top] = [block.x - geometry.origin.x, block.y - geometry.origin.y];
      for (let y = 0; y < block.height; y++) {
        for (let x = 0; x < block.width; x++) {
          const flagged = gids[y * block.width + x]!;
          const gid = flagged & GID_MASK;
          if (gid === 0) continue;
          let terrain = fixed ?? known.get(gid);
          if (terrain === undefined) {
            terrain = this.#lookUp(gid, layer);
            // `tileCost` is promised one call for each kind, and its share of the work bounds their number.
            if (options.tileCost || known.size < MOST_KINDS_KEPT) known.set(gid, terrain);
          }
          canvas.paint(left + x, top + y, terrain.sides ? 0 : terrain.cost, mark);
          if (terrain.oversized) paintOversized(terrain.oversized, flagged, { x: left + x, y: top + y }, this.#context);
          if (!terrain.sides) continue;
          canvas.spend(WORK_OF_SIDES);
          oneSided.paint(left + x, top + y, terrain.sides);
        }
      }
    }
  }

  addNotes(): void {
    const { links, rules } = this.#context;
    const { priced, unpriced } = this.#classes;
    // Tiled leaves out a value that equals its class's default.
    const unsure = listNames([...this.#propertyClasses, ...[...priced].filter((type) => unpriced.has(type))]);
    if (unsure && !links.hasProject) {
      const rule = `Without the project file, the classes ${unsure} have no default properties.`;
      rules.note(rule, advise('To give it', { loadProject: null }));
    }
    if (this.#offCentre.size === 0) return;
    const rule = `The collision shapes of the tiles ${listNames(this.#offCentre, String)} miss their centres, so they are no walls.`;
    rules.note(rule, advise('To make one a wall', { wallTiles: null }));
  }

  #lookUp(gid: number, layer: Layer): Terrain {
    const { tilesets, rules, spend, options, geometry } = this.#context;
    const tile = tilesets.find(gid, layer.cost !== WALL);
    const { tileset, id } = tile;
    if (!tileset?.has(id)) rules.note('The map uses tiles that are in no tileset. They have no properties.');
    const entry = tileset?.tile(id) ?? PLAIN_TILE;
    rules.list('tiles', String(gid));
    spend(WORK_OF_LOOK_UP);
    const isPlain =
      entry === PLAIN_TILE && !tileset?.unread && !options.tileCost && !options.wallTiles && !options.ignore;
    if (isPlain) return { cost: layer.cost };

    const { traits, shapes } = entry;
    const { type, properties } = traits;
    const [name, hasShape] = [tileset?.name ?? '', shapes.length > 0];
    const owner = `tile ${id} of the tileset ${quote(name)}`;
    const thing = { ...thingOf(traits), aliases: [String(gid), name] };
    const { meaning, isOpen, members } = rules.judge(thing);
    spend((1 + members.length) * WORK_OF_MEMBER + (options.tileCost ? WORK_OF_TILE_COST : 0));

    const chosen = options.tileCost?.({ gid, id, tileset: name, type, properties, hasShape, layer: layer.name });
    if (typeof chosen === 'number' && chosen > 0) {
      if (tileset?.unread) rules.note(`The tileset ${quote(tileset.unread)} was not read.`);
      return { cost: chosen };
    }
    if (chosen !== undefined) {
      throw new GridquestError(
        'invalid-cost',
        `tileCost gave ${quote(chosen)} for ${owner}. Return a cost above 0, WALL or undefined.`,
      );
    }
    if (meaning === WALL) return SOLID;
    if (tileset?.unread && layer.cost !== WALL) this.#context.links.needTileset(tileset.unread);

    // In a collision layer a tile is a wall, whatever an unclear value may mean.
    const clear = members.filter(({ says }) => says !== 'unclear' || layer.cost !== WALL);
    const cost = rules.costOf(clear, owner) || (layer.cost > 0 && layer.cost < WALL ? layer.cost : 0);
    const sides = sideCostsOf(members, cost, owner, this.#context);
    // Any tile may be used to paint a collision layer, so its class does not open it, as `collides=false` does.
    const isOpened = members.some(({ says, text }) => says && (isYes(text) || isNo(text)));
    if (layer.cost === WALL && !sides && !isOpened && meaning === undefined) return SOLID;
    if (type) this.#classes[cost ? 'priced' : 'unpriced'].add(type);
    for (const [, name] of traits.propertyClasses) this.#propertyClasses.add(name);
    if (isOpen || sides) return { cost, sides };

    const counts = hasShape && !rules.ignores('shapes');
    const oversized = counts && isOversized(tile, geometry) ? tile : undefined;
    if (oversized || (counts && coversOwnCell(tile, this.#context))) {
      rules.list('walls', 'collision "shapes"');
      return oversized ? { cost, oversized } : SOLID;
    }
    if (counts) this.#offCentre.add(String(gid));
    return { cost: cost || (layer.cost === MAYBE_WALL ? MAYBE_WALL : 0) };
  }
}
