import { GridquestError, show } from '../base/error.ts';
import { checkChoice, checkOptionNames, readCount } from '../base/options.ts';
import { type Seed, seededRandom } from '../base/random.ts';
import { checkPoint, type Point } from '../grid/point.ts';
import { checkFinder, type Pathfinder } from './from-path.ts';
import { Simulation, type Tick } from './simulation.ts';
import { type CrowdUnit, type IdleMode, Unit } from './unit.ts';

export interface CrowdOptions {
  /** Breaks ties. The default is 0. */
  readonly seed?: Seed | undefined;
}

export interface UnitOptions {
  /** Its kind of unit, on the crowd's grid. The default is the crowd's own finder. */
  readonly finder?: Pathfinder | undefined;
  /** It moves at most once in this many ticks. The default is 1. */
  readonly ticksPerStep?: number | undefined;
  /** Units with a higher priority choose their steps first. The default is 0. */
  readonly priority?: number | undefined;
  /** The default is `'return'`. */
  readonly idle?: IdleMode | undefined;
}

export interface TickOptions {
  /** About the most steps of work that go into searches in this tick. Units that still need a route wait their turn. */
  readonly maxExpansions?: number | undefined;
}

const IDLE_MODES: readonly IdleMode[] = ['return', 'yield', 'hold'];

/**
 * Many units on one grid, each with its own order. They never overlap, swap cells or cross, and the same calls give the
 * same ticks on every engine. It sees the grid's edits at the next tick.
 * @example
 * const crowd = new Crowd(finder, { seed: 1 });
 * crowd.add({ x: 0, y: 0 }).goTo({ x: 9, y: 4 });
 * const { moves, arrived, stuck } = crowd.tick();
 */
export class Crowd {
  /** The usual kind of unit. */
  readonly finder: Pathfinder;
  /** @internal */
  private readonly simulation: Simulation;
  /** @internal */
  private readonly members = new Set<Unit>();
  /** @internal */
  private listed: readonly CrowdUnit[] | undefined = undefined;

  constructor(finder: Pathfinder, options: CrowdOptions = {}) {
    checkFinder(finder, 'A crowd');
    checkOptionNames(options, ['seed']);
    const { seed = 0 } = options;
    this.finder = finder;
    this.simulation = new Simulation(finder.grid.cells, seededRandom(seed, 'crowd'));
  }

  /** The units, in the order in which they were added. Adding or removing one leaves an array that you hold as it was. */
  get units(): readonly CrowdUnit[] {
    this.listed ??= Object.freeze([...this.members]);
    return this.listed;
  }

  /**
   * A new, idle unit. A large one's point is its top left cell.
   * @throws `on-wall` where it cannot stand, and `invalid-argument` where another unit does.
   */
  add(point: Point, options: UnitOptions = {}): CrowdUnit {
    checkOptionNames(options, ['finder', 'ticksPerStep', 'priority', 'idle']);
    const { finder = this.finder, ticksPerStep = 1, priority = 0, idle = 'return' } = options;
    checkFinder(finder, 'A unit');
    if (finder.grid.cells !== this.finder.grid.cells) {
      throw new GridquestError(
        'invalid-argument',
        "This unit's finder is on another grid. Make it with new Pathfinder(crowd.finder.grid, options).",
      );
    }
    checkPoint(finder.grid, point, 'The point');
    checkChoice(idle, 'idle', IDLE_MODES);
    const unit = this.simulation.makeUnit(finder, finder.grid.cells.cellAt(point), idle);
    unit.ticksPerStep = ticksPerStep;
    unit.priority = priority;
    const named = `{ x: ${point.x}, y: ${point.y} }`;
    if (!unit.kind.isOpen(unit.cell)) {
      throw new GridquestError('on-wall', `This unit cannot stand at ${named}. Try finder.nearestOpen(point).`);
    }
    if (this.simulation.floor.othersAt(unit, unit.cell).length > 0) {
      throw new GridquestError(
        'invalid-argument',
        `A unit at ${named} would overlap another. Try finder.nearestOpen(point, { blocked: crowd.units }).`,
      );
    }
    this.simulation.add(unit);
    this.members.add(unit);
    this.listed = undefined;
    return unit;
  }

  /** Takes a unit out for good. */
  remove(unit: CrowdUnit): void {
    const member = this.checkMember(unit);
    this.simulation.remove(member);
    this.members.delete(member);
    this.listed = undefined;
  }

  /** The unit that covers a cell, if any does. */
  unitAt(point: Point): CrowdUnit | undefined {
    const { floor } = this.simulation;
    checkPoint(floor.layout, point, 'The point');
    return floor.at(floor.layout.cellAt(point));
  }

  /** Orders units to pack round a point, on its side of any wall. Each arrives once it has come to rest. */
  gather(units: readonly CrowdUnit[], point: Point): void {
    if (!Array.isArray(units)) {
      throw new GridquestError('invalid-argument', `gather needs an array of units, not ${show(units)}.`);
    }
    const members = new Set(Array.from(units, (unit) => this.checkMember(unit)));
    checkPoint(this.finder.grid, point, 'The point');
    this.simulation.gather([...members], point);
  }

  /** Lets each unit take a step, or stay. */
  tick(options: TickOptions = {}): Tick {
    checkOptionNames(options, ['maxExpansions']);
    const { maxExpansions = Infinity } = options;
    return this.simulation.tick(readCount(maxExpansions, 'maxExpansions'));
  }

  /** @internal */
  private checkMember(unit: CrowdUnit): Unit {
    if (unit instanceof Unit && this.members.has(unit)) return unit;
    throw new GridquestError(
      'invalid-argument',
      unit instanceof Unit
        ? 'This unit is not in this crowd: it has been removed, or belongs to another.'
        : `A unit is what crowd.add returned, not ${show(unit)}. For the unit on a cell, use crowd.unitAt(point).`,
    );
  }
}
