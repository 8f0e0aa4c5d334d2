import { WALL } from '@gridquest/core';
import type { Crowd } from '@gridquest/core/crowd';
import type Phaser from 'phaser';
import { eachFrame } from './each-frame.ts';
import type { Level } from './level.ts';
import { centreOf } from './walker.ts';

const COLOURS = { wall: 0xe11d48, dear: 0xf59e0b, cheap: 0x10b981, route: 0x2563eb, held: 0x9333ea };
const ON_TOP = 1e9;

/**
 * Draws what the pathfinder sees, for debugging: walls in red, dear cells in amber, cheap ones in green, and a crowd's
 * routes. It follows every change while it is visible, and ends when it is destroyed.
 */
export function addOverlay(scene: Phaser.Scene, level: Level, crowd?: Crowd): Phaser.GameObjects.Graphics {
  const graphics = scene.add.graphics().setDepth(ON_TOP);
  const { grid, pixelToCell, cellToPixel } = level;
  const draw = (): void => {
    if (!graphics.visible) return;
    graphics.clear();
    const [first, second] = [0, 1].map((y) => cellToPixel({ x: 0, y }));
    const side = 0.6 * Math.abs(second!.y - first!.y);
    const { left, top, right, bottom } = scene.cameras.main.worldView;
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => pixelToCell({ x, y })));
    const span = (axis: 'x' | 'y', size: number): [number, number] => {
      const values = corners.map((corner) => corner[axis]);
      return [Math.max(0, Math.min(...values) - 1), Math.min(size - 1, Math.max(...values) + 1)];
    };
    const [[west, east], [north, south]] = [span('x', grid.width), span('y', grid.height)];
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) {
        const cost = grid.getCost({ x, y });
        if (cost === 1) continue;
        const centre = cellToPixel({ x, y });
        const colour = cost === WALL ? COLOURS.wall : cost > 1 ? COLOURS.dear : COLOURS.cheap;
        graphics.fillStyle(colour, Math.min(0.85, 0.35 + 0.2 * Math.abs(Math.log(cost))));
        graphics.fillRect(centre.x - side / 2, centre.y - side / 2, side, side);
      }
    }
    for (const unit of crowd?.units ?? []) {
      graphics.lineStyle(side / 5, unit.status === 'stuck' ? COLOURS.held : COLOURS.route).beginPath();
      for (const { x, y } of unit.route.map((cell) => centreOf(level, unit, cell))) graphics.lineTo(x, y);
      graphics.strokePath();
    }
  };
  return graphics.once('destroy', eachFrame(scene, 'postupdate', draw));
}
