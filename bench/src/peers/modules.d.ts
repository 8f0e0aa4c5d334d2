// The parts of the untyped peers that the benchmark calls.
declare module 'javascript-astar' {
  interface GridNode {
    x: number;
    y: number;
  }
  class Graph {
    constructor(columns: number[][], options: { diagonal: boolean });
    grid: GridNode[][];
    neighbors: (node: GridNode) => GridNode[];
    markDirty(node: GridNode): void;
  }
  type Heuristic = (a: GridNode, b: GridNode) => number;
  const library: {
    Graph: typeof Graph;
    astar: {
      search(graph: Graph, start: GridNode, end: GridNode, options: { heuristic: Heuristic }): GridNode[];
      heuristics: { manhattan: Heuristic; diagonal: Heuristic };
    };
  };
  export default library;
}

declare module 'pathfinding' {
  class Grid {
    constructor(matrix: number[][]);
    clone(): Grid;
  }
  const library: {
    Grid: typeof Grid;
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Heuristic: { octile: unknown };
    Util: { expandPath(path: number[][]): number[][] };
    JumpPointFinder: (options: { diagonalMovement: number; heuristic: unknown }) => {
      findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): [number, number][];
    };
  };
  export default library;
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): object;
}

declare module 'l1-path-finder' {
  export default function createPlanner(grid: object): {
    search(fromX: number, fromY: number, toX: number, toY: number, corners: number[]): number;
  };
}

declare module 'fast-astar' {
  export class Grid {
    constructor(size: { col: number; row: number });
    setWalkAt(x: number, y: number, walkable: boolean): void;
  }
  export class Astar {
    constructor(grid: Grid);
    search(from: number[], to: number[]): Promise<[number, number][] | null>;
  }
}
