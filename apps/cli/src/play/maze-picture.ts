import type { Point } from '@gridquest/core';
import { type Move, SQUARE_COSTS, SQUARE_NAMES, type Square, squareAt, walkPath } from '@gridquest/core/maze';
import { paint, type Style } from '../io/style.ts';
import type { BoardPicture } from '../terminal/board-window.ts';
import { type Cell, centred, ROUTE_STYLE, SQUARE_STYLES, stoneCell } from '../terminal/cell.ts';
import type { MazeGame } from './maze-game.ts';

const ARROWS: Readonly<Record<Move, string>> = { U: '↑', D: '↓', L: '←', R: '→' };
const PLAYER_STYLE: readonly Style[] = ['bold', 'inverse'];
const HINT_STYLE: readonly Style[] = ['bold', 'inverse', 'magenta'];

export function mazeLegend(): string[] {
  const priced = (square: Square) =>
    `${paint(square, ...SQUARE_STYLES[square])} ${SQUARE_NAMES[square]} ${SQUARE_COSTS[square]}`;
  return [
    `${paint('@', ...PLAYER_STYLE)} you`,
    `${paint('E', ...SQUARE_STYLES.E)} end`,
    ...(['.', 'R', 'D'] as const).map(priced),
    `${paint('•', ...ROUTE_STYLE)} your trail`,
  ];
}

/** The maze with the player, their trail, and an arrow on a hinted square. */
export function mazePicture({ walk, attempt: { hint } }: MazeGame): BoardPicture {
  const { maze, position } = walk;
  const keyOf = ({ x, y }: Point) => y * maze.width + x;
  const trail = new Set(walkPath(walk).map(keyOf));

  function cellAt(point: Point, width: number): Cell {
    const square = squareAt(maze, point);
    if (square === '#') return stoneCell(width);
    const key = keyOf(point);
    const cell = (text: string, styles: readonly Style[]) => ({ text: centred(text, width), styles });
    const letter = square === '.' ? '' : square;
    if (key === keyOf(position)) return cell('@', PLAYER_STYLE);
    if (hint && key === keyOf(hint.to)) return cell(letter + ARROWS[hint.move], HINT_STYLE);
    if (!trail.has(key) || square === 'S') return cell(square, SQUARE_STYLES[square]);
    return cell(`${letter}•`, letter ? SQUARE_STYLES[square] : ROUTE_STYLE);
  }

  return { width: maze.width, height: maze.height, cellWidths: [3, 2], focus: position, cellAt };
}
