// The ticks to try from one line-up. The first is the one that pushing gives. The next force the moves of the leading
// units in every way, of one unit more each time those ways run out, and leave the rest to pushing.
//
// A proof that no plan exists needs every line-up that can be reached, but not every tick. A tick is made of queues that
// advance and rings that turn, and a queue can advance one unit at a time. So unless some units stand in a ring, it is
// enough to try each single step.
import type { Pusher } from './pusher.ts';
import { Sets } from './sets.ts';
import { NONE, type StepGraph } from './step-graph.ts';

/** How many units are forced in every way before single steps take over. */
const LEADERS = 2;

export class NextTicks {
  isSpent = false;
  private readonly places: Int32Array;
  private readonly order: Uint16Array;
  /** For each leading unit, 0 to stay, or 1 and up for one of its steps. */
  private readonly forced: number[] = [];
  /** Once single steps have taken over: the place in the order of the unit to move, and which of its steps is next. */
  private mover = NONE;
  private moversStep = 0;

  constructor(places: Int32Array, order: Uint16Array) {
    this.places = places;
    this.order = order;
  }

  /** Leaves the next tick in the pusher. False if that one is against the rules. */
  tryNext(graph: StepGraph, pusher: Pusher): boolean {
    pusher.begin(this.places);
    return this.mover === NONE ? this.tryForcing(graph, pusher) : this.trySingleStep(graph, pusher);
  }

  private tryForcing(graph: StepGraph, pusher: Pusher): boolean {
    const { forced, order } = this;
    let at = 0;
    while (at < forced.length && pusher.force(order[at]!, this.stepOf(graph, at, forced[at]!))) at++;
    const isTick = at === forced.length && pusher.finish(order);

    // Count on as an odometer does. After a clash no choice for the later units could help, so those are skipped.
    at = Math.min(at, forced.length - 1);
    while (at >= 0 && forced[at] === this.stepCount(graph, at)) at--;
    forced.fill(0, at + 1);
    if (at >= 0) forced[at]!++;
    else if (forced.length === order.length) this.isSpent = true;
    else if (forced.length === LEADERS && !this.hasRing(graph, pusher)) this.mover = 0;
    else forced.push(0);
    return isTick;
  }

  private trySingleStep(graph: StepGraph, pusher: Pusher): boolean {
    const { order, mover } = this;
    const isLastStep = ++this.moversStep >= this.stepCount(graph, mover);
    const step = this.stepCount(graph, mover) === 0 ? NONE : this.stepOf(graph, mover, this.moversStep);
    if (isLastStep) {
      this.moversStep = 0;
      this.isSpent = ++this.mover === order.length;
    }
    if (step === NONE || pusher.standing[graph.targets[step]!] !== NONE) return false;
    return order.every((unit, at) => pusher.force(unit, at === mover ? step : NONE));
  }

  private hasRing(graph: StepGraph, { standing }: Pusher): boolean {
    const touching = new Sets(this.places.length);
    return this.places.some((from, unit) => {
      for (let step = graph.first[from]!; step < graph.first[from + 1]!; step++) {
        const to = graph.targets[step]!;
        // A step and its reverse count once, since two units cannot turn as a ring.
        const counts = standing[to] !== NONE && (from < to || graph.stepBetween(to, from) === NONE);
        if (counts && !touching.join(unit, standing[to]!)) return true;
      }
      return false;
    });
  }

  private stepOf({ first }: StepGraph, at: number, choice: number): number {
    return choice === 0 ? NONE : first[this.places[this.order[at]!]!]! + choice - 1;
  }

  private stepCount({ first }: StepGraph, at: number): number {
    const node = this.places[this.order[at]!]!;
    return first[node + 1]! - first[node]!;
  }
}
