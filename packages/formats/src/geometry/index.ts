export { type CellShape, Geometry } from './geometry.ts';
