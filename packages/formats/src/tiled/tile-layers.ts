import { GridquestError, WALL } from '@gridquest/core';
import { unreadFile } from '../level/files.ts';
import { quote } from '../read/messages.ts';
import type { Context } from './context.ts';
import { classHint, tileHint } from './hints.ts';
import type { Layer } from './layers.ts';
import { membersOf } from './properties.ts';
import { type Terrain, terrainOf } from './terrain.ts';
import { tileData } from './tile-data.ts';
import { GID_MASK, PLAIN_TILE, type TileEntry, type Tileset } from './tilesets.ts';

// Each of these takes about as long as painting so many tiles.
const WORK = { lookUp: 10, callTileCost: 100, oneSided: 20 };

// Real maps have far fewer kinds of tile. Past this, a tile is looked up afresh, which takes time but no memory.
const MOST_KINDS_KEPT = 65_536;

const SILENT: Terrain = { cost: 0 };
const SOLID: Terrain = { cost: WALL };

/** Paints tile layers, and works out what each kind of tile means when it is first met. */
export class TilePainter {
  /** Whether any tile that was painted has a class. */
  hasMetClass = false;
  private readonly context: Context;
  private readonly terrains = new Map<TileEntry, Terrain>();
  private readonly pricedClasses = new Map<Tileset, Set<string>>();

  constructor(context: Context) {
    this.context = context;
  }

  /** Gives whether the layer has a tile that is no wall, other than by the caller's own choice. */
  paint(layer: Layer): boolean {
    const { canvas, oneSided, geometry, options } = this.context;
    const known = new Map<number, Terrain | number>();
    let hasOpenTiles = false;
    for (const block of layer.blocks) {
      const gids = tileData(block.source, layer.source, block.width * block.height, layer.owner);
      const [left, top] = [block.x - geometry.origin.x, block.y - geometry.origin.y];
      for (let y = 0; y < block.height; y++) {
        for (let x = 0; x < block.width; x++) {
          const gid = gids[y * block.width + x]! & GID_MASK;
          if (gid === 0) continue;
          let terrain = layer.role === 'wall' ? SOLID : known.get(gid);
          if (terrain === undefined) {
            terrain = this.lookUp(gid, layer);
            // `tileCost` is promised one call for each kind, and its share of the work bounds their number.
            if (options.tileCost || known.size < MOST_KINDS_KEPT) known.set(gid, terrain);
            hasOpenTiles ||= typeof terrain !== 'number' && terrain.cost !== WALL;
          }
          if (typeof terrain === 'number') canvas.paint(left + x, top + y, terrain);
          else if (!terrain.sides) canvas.paint(left + x, top + y, terrain.cost);
          else {
            canvas.spend(WORK.oneSided);
            canvas.paint(left + x, top + y, 0);
            oneSided.paint(left + x, top + y, terrain.sides);
          }
        }
      }
    }
    return hasOpenTiles;
  }

  /** Gives a bare number where `tileCost` decides. */
  private lookUp(gid: number, layer: Layer): Terrain | number {
    const { tilesets, canvas, notes, options } = this.context;
    canvas.spend(options.tileCost ? WORK.callTileCost : WORK.lookUp);
    const { tileset, id } = tilesets.find(gid, true);
    if (!tileset?.has(id)) notes.add('The map uses tiles that are in no tileset. They have no properties.');
    const tile = tileset?.tile(id) ?? PLAIN_TILE;
    const nameOfTile = (): string => `tile ${id} of the tileset ${quote(tileset?.name ?? '')}`;

    if (options.tileCost) {
      const { type, properties } = tile.traits;
      const { hasShape } = tile;
      const cost = options.tileCost({
        gid,
        id,
        tileset: tileset?.name ?? '',
        type,
        properties,
        hasShape,
        layer: layer.name,
      });
      if (tileset?.unread) {
        notes.addIfRoom(
          `The tileset ${quote(tileset.unread)} was not read, so its tiles reach tileCost with no properties.`,
        );
      }
      if (typeof cost === 'number' && cost > 0) return cost;
      if (cost !== undefined) {
        const cause = `tileCost gave ${quote(cost)} for ${nameOfTile()}.`;
        throw new GridquestError('invalid-cost', `${cause} Return a cost above 0, WALL or undefined.`);
      }
    }
    if (tileset?.unread)
      throw unreadFile('tileset', tileset.unread, 'In Tiled, choose Embed Tileset and save the map again.');
    if (!tileset || tile === PLAIN_TILE) return SILENT;
    if (!this.terrains.has(tile)) this.terrains.set(tile, this.byProperties(tile, tileset, nameOfTile()));
    return this.terrains.get(tile)!;
  }

  private byProperties({ traits, hasShape }: TileEntry, tileset: Tileset, name: string): Terrain {
    const { wallTiles, geometry, notes } = this.context;
    const members = membersOf(traits.properties);
    this.hasMetClass ||= traits.type !== '';
    if (wallTiles.matches(traits, members)) return SOLID;
    const terrain = terrainOf(members, name, geometry.orientation, notes);
    if (terrain.cost === WALL) return SOLID;
    const isSilent = terrain.cost === 0 && !terrain.sides;
    const hint =
      tileHint(traits, members, hasShape) ?? (isSilent && classHint(traits, members, this.pricedClassesOf(tileset)));
    if (hint) notes.addIfRoom(hint);
    return isSilent ? SILENT : terrain;
  }

  /** The classes of which some tile sets a cost, which suggests that the class has a default one. */
  private pricedClassesOf(tileset: Tileset): Set<string> {
    let classes = this.pricedClasses.get(tileset);
    if (classes) return classes;
    classes = new Set();
    for (const { type, properties } of tileset.allTraits()) if (type && 'cost' in properties) classes.add(type);
    this.pricedClasses.set(tileset, classes);
    return classes;
  }
}
