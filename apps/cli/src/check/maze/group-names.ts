/** The groups of mazes, in the order that they are run, and what each asks of a program. */
export const MAZE_GROUP_AIMS = {
  basics: 'a short route, with no monsters',
  'first-route': 'the first route found is not the cheapest',
  'shortest-route': 'the shortest route is not the cheapest',
  marks: 'a square must be tried again by another route',
  directions: 'up, down, left and right are each needed',
  edges: 'each edge of the board is needed',
  'middle-start': 'the start is away from the edges',
  'rabbit-price': 'a rabbit costs exactly 10',
  'dragon-price': 'a dragon costs exactly 75',
  'forced-dragon': 'a dragon cannot be avoided',
  'no-path': 'no route reaches the end',
  mixed: 'a little of everything',
  large: 'too many routes to try them all',
} as const;

export type MazeGroupName = keyof typeof MAZE_GROUP_AIMS;
