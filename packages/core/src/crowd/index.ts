export { Crowd, type CrowdOptions, type TickOptions, type UnitOptions } from './crowd.ts';
export type { Move, Tick } from './simulation.ts';
export type { CrowdUnit, IdleMode, UnitStatus } from './unit.ts';
