// Uses every entry of the library. The git test gives the imports the root package's name.
import { Grid, GridquestError, Pathfinder, WALL } from '@gridquest/core';
import { GameBoard, SweeperGame } from '@gridquest/core/classic';
import { planCrowd } from '@gridquest/core/crowd';
import { huntPar } from '@gridquest/core/hunt';
import { parseMaze, solveMaze } from '@gridquest/core/maze';
import { prepare } from '@gridquest/core/prepare';
import { smooth } from '@gridquest/core/sight';

const finder = new Pathfinder(
  Grid.fromRows([
    [1, 10, 1],
    [1, WALL, 1],
  ]),
);
prepare(finder);
const cost: number | undefined = finder.find({ x: 0, y: 0 }, { x: 2, y: 0 }).cost;
console.log('find', cost);
const open = new Pathfinder(new Grid(4, 5));
console.log('sight', smooth(open, open.find({ x: 0, y: 0 }, { x: 3, y: 4 }).path ?? []).path.length);
console.log('crowd', planCrowd(open, [{ from: { x: 0, y: 0 }, to: { x: 3, y: 4 } }]).cost);
console.log('maze', solveMaze(parseMaze('S . R E')).cost);
console.log('hunt', huntPar({ width: 8, height: 8 }).par);
console.log('sweeper', new SweeperGame(4, 4, { treasure: { x: 3, y: 1 } }).digSand(3, 1));
new GameBoard('maze.txt').printBoard();

try {
  // @ts-expect-error Were the types missing, this would compile.
  parseMaze(42);
} catch (error) {
  console.log('one error class', error instanceof GridquestError);
}
