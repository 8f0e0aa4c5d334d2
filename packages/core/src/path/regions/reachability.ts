import { finish } from '../../base/task.ts';
import { Meter } from '../jobs/meter.ts';
import type { Workspace } from '../workspace.ts';
import { Flood, race } from './flood.ts';
import { Regions } from './regions.ts';

/** A hub's number fits a byte. With this many, all are forgotten. */
const MOST_HUBS = 0xff;

/**
 * Answers whether any route exists, and remembers the routes that proved it.
 *
 * The cell where two floods met becomes a "hub". Each cell on the remembered routes names a hub that it can get to, and
 * one that can get to it. A later question then floods from each end only until both have found the same hub. A new wall
 * or a blocked cell on one of its routes puts a hub out of use.
 */
export class Reachability {
  private readonly space: Workspace;
  private readonly toHub: Uint8Array;
  /** The same array as `toHub`, until the grid has had a step set. */
  private fromHub: Uint8Array;
  /** By hub, from 1: the older hubs whose routes run through cells that it has taken over. */
  private crossed: Set<number>[] = [new Set()];
  private readonly brokenHubs = new Set<number>();
  private version = 0;

  constructor(space: Workspace) {
    this.space = space;
    this.toHub = new Uint8Array(space.movement.cells.bytes.length);
    this.fromHub = this.toHub;
  }

  /** Starts and ends are open cells, and none is blocked. */
  joins(starts: readonly number[], ends: readonly number[], blocked: readonly number[]): boolean {
    const { space, toHub, brokenHubs } = this;
    if (!ends.some(space.kept.get(Regions).mayReachFrom(starts, blocked))) return false;
    this.catchUp();
    const { fromHub } = this;
    const blockedHubs = this.hubsThrough(blocked);
    const isUsable = (hub: number): boolean => hub !== 0 && !brokenHubs.has(hub) && !blockedHubs.has(hub);
    if (isUsable(toHub[starts[0]!]!) && toHub[starts[0]!] === fromHub[ends[0]!]) return true;

    const out = new Flood(space.movement, space.borrow(blocked), starts, false);
    const back = new Flood(space.movement, space.borrow(blocked), ends, true);
    const hubsOut = new Map<number, number>();
    const hubsBack = new Map<number, number>();
    const prove = (hub: number, arrival: number, departure: number): true => {
      this.remember(hub, out.scratch.cellsTo(arrival), toHub);
      this.remember(hub, back.scratch.cellsTo(departure), fromHub);
      return true;
    };
    const meets = (flood: Flood, other: Flood, hubAt: Uint8Array, hubs: Map<number, number>): boolean => {
      for (const cell of flood.news()) {
        if (other.has(cell)) return prove(this.crossed.push(new Set()) - 1, cell, cell);
        const hub = hubAt[cell]!;
        if (!isUsable(hub) || hubs.has(hub)) continue;
        hubs.set(hub, cell);
        if (hubsOut.has(hub) && hubsBack.has(hub)) return prove(hub, hubsOut.get(hub)!, hubsBack.get(hub)!);
      }
      return false;
    };
    const haveMet = (): boolean => meets(out, back, toHub, hubsOut) || meets(back, out, fromHub, hubsBack);
    const dry = finish(race(new Meter(space), [out, back], haveMet));
    if (dry) space.kept.get(Regions).learn(dry, blocked);
    space.giveBack(back.scratch);
    space.giveBack(out.scratch);
    return dry === undefined;
  }

  private remember(hub: number, cells: readonly number[], hubAt: Uint8Array): void {
    for (const cell of cells) {
      if (hubAt[cell] !== 0) this.crossed[hub]!.add(hubAt[cell]!);
      hubAt[cell] = hub;
    }
  }

  /** The hubs with a route through any of these cells. */
  private hubsThrough(cells: Iterable<number>): Set<number> {
    const hubs = new Set<number>();
    for (const cell of cells) hubs.add(this.toHub[cell]!).add(this.fromHub[cell]!);
    for (const hub of hubs) for (const older of this.crossed[hub]!) hubs.add(older);
    return hubs;
  }

  private catchUp(): void {
    const { cells, isSymmetric } = this.space.movement;
    if (!isSymmetric && this.fromHub === this.toHub) this.fromHub = this.toHub.slice();
    const closed = cells.lastClosed > this.version ? cells.editedSince(this.version, 'closed') : [];
    if (!closed || this.crossed.length > MOST_HUBS) this.forget();
    else for (const hub of this.hubsThrough(closed)) this.brokenHubs.add(hub);
    this.version = cells.version;
  }

  private forget(): void {
    this.toHub.fill(0);
    this.fromHub.fill(0);
    this.crossed = [new Set()];
    this.brokenHubs.clear();
  }
}
