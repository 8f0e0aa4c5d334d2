export { GameBoard } from './game-board.ts';
export { GameCell } from './game-cell.ts';
export { SweeperGame, type SweeperOptions } from './sweeper-game.ts';
