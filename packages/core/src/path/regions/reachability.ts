import { finish, Meter } from '../meter.ts';
import type { Workspace } from '../workspace.ts';
import { Flood, race } from './flood.ts';

const MOST_HUBS = 0xffff;

/**
 * Answers whether any route exists, and remembers the routes that proved it. Each remembered cell names a hub that it
 * can get to, and one that can get to it. A later question then floods only as far as the same hub from both ends. The
 * routes are thin, so few edits touch them.
 */
export class Reachability {
  private readonly space: Workspace;
  private readonly toHub: Uint16Array;
  private readonly fromHub: Uint16Array;
  private remembered: number[] = [];
  private hubs = 0;
  private version = 0;

  constructor(space: Workspace) {
    this.space = space;
    this.toHub = new Uint16Array(space.movement.cells.bytes.length);
    this.fromHub = new Uint16Array(this.toHub.length);
  }

  /** Starts and ends are open cells, and none is blocked. */
  joins(starts: readonly number[], ends: readonly number[], blocked: readonly number[]): boolean {
    const { space, toHub, fromHub } = this;
    if (!ends.some(space.regions.mayReachFrom(starts))) return false;
    this.catchUp();
    const canRecall = !blocked.some((cell) => this.isNearRoute(cell));
    if (canRecall && toHub[starts[0]!] !== 0 && toHub[starts[0]!] === fromHub[ends[0]!]) return true;

    const out = new Flood(space.movement, space.borrow(blocked), starts, false);
    const back = new Flood(space.movement, space.borrow(blocked), ends, true);
    const hubsOut = new Map<number, number>();
    const hubsBack = new Map<number, number>();
    const meets = (flood: Flood, other: Flood, hubAt: Uint16Array, hubs: Map<number, number>): boolean => {
      for (const cell of flood.news()) {
        if (other.has(cell)) return this.remember(this.newHub(), out.scratch.cellsTo(cell), back.scratch.cellsTo(cell));
        const hub = canRecall ? hubAt[cell]! : 0;
        if (hub === 0 || hubs.has(hub)) continue;
        hubs.set(hub, cell);
        if (!hubsOut.has(hub) || !hubsBack.has(hub)) continue;
        return this.remember(hub, out.scratch.cellsTo(hubsOut.get(hub)!), back.scratch.cellsTo(hubsBack.get(hub)!));
      }
      return false;
    };
    const haveMet = (): boolean => meets(out, back, toHub, hubsOut) || meets(back, out, fromHub, hubsBack);
    const dry = finish(race(new Meter(space), [out, back], haveMet));
    if (dry) space.regions.learn(dry, blocked);
    space.giveBack(back.scratch);
    space.giveBack(out.scratch);
    return dry === undefined;
  }

  private newHub(): number {
    if (this.hubs === MOST_HUBS) this.forget();
    return ++this.hubs;
  }

  private remember(hub: number, leadingIn: readonly number[], leadingOut: readonly number[]): true {
    const { toHub, fromHub } = this;
    const { isSymmetric } = this.space.movement;
    const mark = (cells: readonly number[], hubAt: Uint16Array): void => {
      for (const cell of cells) {
        if (toHub[cell] === 0 && fromHub[cell] === 0) this.remembered.push(cell);
        hubAt[cell] = hub;
        if (isSymmetric) toHub[cell] = fromHub[cell] = hub;
      }
    };
    mark(leadingIn, toHub);
    mark(leadingOut, fromHub);
    return true;
  }

  private catchUp(): void {
    const { cells } = this.space.movement;
    let isBroken = false;
    const isKnown = cells.forEachEditSince(this.version, (cell, change) => {
      isBroken ||= change === 'closed' && this.isNearRoute(cell);
    });
    if (isBroken || !isKnown) this.forget();
    this.version = cells.version;
  }

  /** Whether a wall here could break a remembered route, by standing on it or at the corner of a diagonal. */
  private isNearRoute(cell: number): boolean {
    const { cells, wallsAllowed } = this.space.movement;
    const isOnRoute = (other: number): boolean => this.toHub[other] !== 0 || this.fromHub[other] !== 0;
    let beside = 0;
    for (let side = 0; wallsAllowed >= 0 && side < cells.sides; side++) {
      if (isOnRoute(cells.neighbour(cell, side))) beside++;
    }
    return isOnRoute(cell) || beside > 1;
  }

  private forget(): void {
    for (const cell of this.remembered) this.toHub[cell] = this.fromHub[cell] = 0;
    this.remembered = [];
    this.hubs = 0;
  }
}
