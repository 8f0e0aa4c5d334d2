// A module of its own, so that a plain maze is solved without starting the other readers and their libraries.
export { readMap } from '@gridquest/formats';
