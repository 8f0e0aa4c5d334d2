import { GridquestError, WALL } from '@gridquest/core';
import type Phaser from 'phaser';

type Tile = Phaser.Tilemaps.Tile;

export type TileCost = (tile: Tile) => number | undefined;

/**
 * Gives a function to call before each reading of the map. That gives what each tile costs, or 0 if the tile does not say.
 *
 * Phaser copies a tileset's properties to each tile as it loads the map, and `putTileAt` leaves the old ones there. So a
 * tile's own `cost` counts only if the game has set it, and only until the tile's index changes.
 */
export function tileCosts(map: Phaser.Tilemaps.Tilemap, tileCost?: TileCost): () => (tile: Tile) => number {
  const seen = new WeakMap<Tile, { cost: unknown; index: number }>();
  let readings = 0;
  return () => {
    const byIndex = new Map<number, unknown>();
    for (const { firstgid, tileProperties } of map.tilesets) {
      for (const [id, properties] of Object.entries(tileProperties))
        byIndex.set(firstgid + Number(id), properties?.cost);
    }
    const maybeCopied = new Set(readings++ === 0 ? byIndex.values() : []);
    const propertyOf = (tile: Tile): unknown => {
      const cost = tile.properties?.cost;
      if (cost === undefined) return byIndex.get(tile.index);
      if (seen.get(tile)?.cost !== cost) seen.set(tile, { cost, index: maybeCopied.has(cost) ? -1 : tile.index });
      return seen.get(tile)!.index === tile.index ? cost : byIndex.get(tile.index);
    };
    return (tile) => {
      // An empty tile may still have been made to collide, as an unseen wall.
      if (tile.index < 0) return tile.collides ? WALL : 0;
      const property = propertyOf(tile);
      const given = tileCost?.(tile) ?? (tile.collides ? WALL : property);
      if (given === undefined) return 0;
      if (typeof given !== 'boolean' && Number(given) > 0) return Number(given);
      throw new GridquestError(
        'invalid-cost',
        `The tile at ${tile.x}, ${tile.y} of layer "${tile.layer.name}" costs ${given}. Give a number above 0, or WALL.`,
      );
    };
  };
}
