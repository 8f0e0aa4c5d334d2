// A game that does anything at random to a crowd, on any of the search's mixtures of shapes, steps and units.
import { RULES } from '../../path/testing/reference.ts';
import { same } from '../../path/testing/world.ts';
import { pointOf, range, Stage } from './stage.ts';

export class RandomGame {
  constructor(mixture) {
    const { rows, unit, shape, extras } = mixture.world;
    this.mixture = mixture;
    this.stage = new Stage(rows, { seed: mixture.random(1000), unit, shape, steps: [...extras.values()] });
    const otherKind = () =>
      this.stage.kind({
        diagonals: shape.hex ? 'never' : mixture.pick(RULES),
        size: shape.hex ? undefined : mixture.maybe(5, [2, 2, 3]),
        costOf: mixture.maybe(4, [() => 1, (cost) => (cost === mixture.palette.at(-1) ? Infinity : cost)]),
      });
    this.finders = [this.stage.finder, ...range(mixture.random(3)).map(otherKind)];
    this.idleModes = mixture.pick([['return'], ['yield'], ['return', 'yield', 'hold']]);
    this.speeds = mixture.pick([[1], [1, 1, 2, 3]]);
    /** The orders that have not ended. A gathering's has no goals. */
    this.orders = new Map();
  }

  worldOf(unit) {
    return this.stage.worlds.get(unit.finder);
  }

  /** Adds a unit at a random point, unless it cannot stand there. */
  add() {
    const { mixture, stage } = this;
    const [finder, point] = [mixture.pick(this.finders), mixture.point()];
    const world = stage.worlds.get(finder);
    if (world.cost(point) === Infinity || world.under(point).some((cell) => stage.crowd.unitAt(cell))) return undefined;
    const [idle, ticksPerStep] = [mixture.pick(this.idleModes), mixture.pick(this.speeds)];
    return stage.crowd.add(point, { finder, idle, ticksPerStep, priority: mixture.maybe(8, [-1, 1]) });
  }

  order(unit) {
    const { mixture } = this;
    const goals = [mixture.maybe(6, this.stage.crowd.units) ?? mixture.somePoints()].flat();
    const options = mixture.maybe(3, [mixture.rangeOptions()]) ?? {};
    unit.goTo(goals, options);
    this.orders.set(unit, { goals: goals.map(pointOf), options });
  }

  edit() {
    const { mixture } = this;
    const cost = mixture.random(2) === 0 ? Infinity : mixture.pick(mixture.palette);
    this.stage.edit(
      mixture.hasSteps && mixture.random(2) === 0 ? mixture.stepEdit() : { point: mixture.point(), cost },
    );
  }

  /** Does one thing that a game might do between ticks. */
  meddle() {
    const { mixture, orders } = this;
    const { crowd } = this.stage;
    const unit = mixture.pick(crowd.units);
    const roll = unit ? mixture.random(20) : 0;
    if (roll < 2) this.add();
    else if (roll < 7) this.edit();
    else if (roll < 16) this.order(unit);
    else if (roll < 17) unit.ticksPerStep = mixture.pick(this.speeds);
    else if (roll < 19) {
      if (roll === 17) unit.stop();
      else crowd.remove(unit);
      orders.delete(unit);
    } else {
      const members = crowd.units.filter(() => mixture.random(2) === 0);
      crowd.gather(members, mixture.point());
      for (const member of members) orders.set(member, {});
    }
  }

  /** One tick, which throws if the referee objects or a report is untrue. */
  tick(options) {
    const { stage, orders } = this;
    const wereStuck = stage.crowd.units.filter((unit) => unit.status === 'stuck');
    const result = stage.tick(options);
    const check = (isTrue, fault) => {
      if (!isTrue) throw new Error(`In tick ${stage.ticks}, ${fault}:\n${stage.draw()}`);
    };
    for (const { unit } of result.moves) check(unit.idle !== 'hold' || orders.has(unit), 'a holder moved');
    for (const unit of result.arrived) {
      const order = orders.get(unit);
      check(orders.delete(unit), 'a unit arrived with no order');
      check(!order.goals || this.meets(unit, order, unit), 'a unit arrived short of its goal');
    }
    for (const unit of stage.crowd.units) {
      check((unit.status === 'idle') !== orders.has(unit), `a unit's status is wrongly ${unit.status}`);
      const isNewlyStuck = unit.status === 'stuck' && !wereStuck.includes(unit);
      check(!isNewlyStuck || result.stuck.includes(unit), 'a unit got stuck in silence');
      check(stage.crowd.unitAt(unit) === unit && same(unit.route[0] ?? unit, unit), 'a unit is not where it says');
    }
    return result;
  }

  meets(unit, { goals, options }, place) {
    const world = this.worldOf(unit);
    return world.cost(place) < Infinity && world.distanceTo(goals, place, options) <= (options.within ?? 0);
  }

  /** What a unit's order would cost with nobody else about, by the plain reference. */
  leastCost(unit, from = unit) {
    const world = this.worldOf(unit);
    const order = this.orders.get(unit);
    if (world.cost(from) === Infinity) {
      return Math.min(...world.steps(from).map(({ to }) => world.stepCost(from, to) + this.leastCost(unit, to)));
    }
    const costs = world.leastCosts([from]);
    return Math.min(...world.points.filter((point) => this.meets(unit, order, point)).map(({ x, y }) => costs[y][x]));
  }
}
