// A right solution to the maze: recursive backtracking that remembers the least cost of coming to each square.
// Run it as: node right.mjs MAZE_FILE
import { readFileSync } from 'node:fs';

const COSTS = { S: 0, E: 0, '.': 1, R: 10, D: 75 };

const text = readFileSync(process.argv[2], 'utf8');
const board = text.trim().split('\n').map((line) => line.trim().split(/\s+/));
const leastCost = board.map((row) => row.map(() => Infinity));
const route = [];
let best = { cost: Infinity, route: [] };

function findPath(row, column, costBefore) {
  const square = board[row]?.[column];
  if (square === undefined || square === '#') return;
  const cost = costBefore + COSTS[square];
  if (cost >= leastCost[row][column] || cost >= best.cost) return;
  leastCost[row][column] = cost;
  route.push(`(${row}, ${column})`);
  if (square === 'E') best = { cost, route: [...route] };
  else {
    findPath(row - 1, column, cost);
    findPath(row + 1, column, cost);
    findPath(row, column - 1, cost);
    findPath(row, column + 1, cost);
  }
  route.pop();
}

const startRow = board.findIndex((row) => row.includes('S'));
findPath(startRow, board[startRow].indexOf('S'), 0);
console.log(best.cost === Infinity ? 'No path exists.' : `Cost: ${best.cost}\nPath: ${best.route.join(' ')}`);
