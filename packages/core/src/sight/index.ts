export { type FieldOfView, type FieldOfViewOptions, fieldOfView } from './field-of-view.ts';
export { lineOfSight } from './line-of-sight.ts';
export { type SmoothOptions, smooth } from './smooth.ts';
