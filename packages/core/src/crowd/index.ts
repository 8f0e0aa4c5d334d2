export { Crowd, type CrowdOptions, type TickOptions, type UnitOptions } from './crowd.ts';
export { type AsyncPlanOptions, type PlanOptions, planCrowd, planCrowdAsync } from './plan/plan-crowd.ts';
export type { CrowdPlan, FoundPlan, NoPlan } from './plan/planning.ts';
export type { Trip } from './plan/trips.ts';
export type { Move, Tick } from './simulation.ts';
export type { CrowdUnit, IdleMode, UnitStatus } from './unit.ts';
