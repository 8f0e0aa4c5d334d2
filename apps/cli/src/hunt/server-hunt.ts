import type { HuntView as ServedHunt } from '@gridquest/api/client';
import type { Point } from '@gridquest/core';
import type { HuntView } from '@gridquest/core/hunt';
import { CommandError } from '../failure.ts';
import type { HuntServer } from './api-client.ts';
import type { ChosenHunt } from './choose-hunt.ts';
import { HuntGame } from './hunt-game.ts';

/** A hunt whose treasure only a server knows. The server's record of digs and hints is the true one. */
export class ServerHunt extends HuntGame {
  view!: HuntView;
  readonly id: string;
  readonly #server: HuntServer;

  constructor(server: HuntServer, served: ServedHunt) {
    super();
    this.#server = server;
    this.id = served.id;
    this.#adopt(served);
  }

  /** Starts a hunt on the chosen board. The server places a treasure of its own. */
  static async start(server: HuntServer, { hunt, date }: ChosenHunt): Promise<ServerHunt> {
    const { height, width, cave, sly } = hunt.view;
    const board = cave ? { cave: cave.join('\n') } : { height, width };
    return new ServerHunt(server, await server.create(date ? { daily: date } : { ...board, sly }));
  }

  #adopt({ width, height, cave, sly, digs, found, hints, par, daily }: ServedHunt): void {
    this.view = { width, height, cave, sly, digs, found };
    this.hints = hints;
    this.par = par;
    this.date = daily ?? undefined;
  }

  /** Par came with the hunt. */
  async settlePar(): Promise<void> {}

  protected async makeDig(point: Point): Promise<void> {
    const reply = await this.#server.dig(this.id, point).catch((error) => {
      if (error instanceof CommandError && error.code === 'game-over') return undefined;
      throw error;
    });
    const { digs } = this.view;
    if (reply?.number === digs.length + 1) {
      const { distance, found } = reply;
      this.view = { ...this.view, digs: [...digs, { x: point.x, y: point.y, distance }], found };
    } else {
      // The server holds digs that we have not seen: another player's, or our own whose replies were all lost.
      this.#adopt(await this.#server.get(this.id));
    }
  }

  protected async findHint(): Promise<Point> {
    const { x, y, hints } = await this.#server.hint(this.id);
    this.hints = hints;
    return { x, y };
  }

  wayBack(): string[] {
    return this.view.found ? [] : [`Go on: gridquest hunt --api ${this.#server.url} --resume ${this.id}`];
  }
}
