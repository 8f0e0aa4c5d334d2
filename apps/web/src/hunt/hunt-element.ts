import {
  dailyCave,
  formatHuntCode,
  generateCave,
  type Hunt,
  type HuntView,
  parseCave,
  parseHuntCode,
  startHunt,
} from '@gridquest/core/hunt';
import type { PropertyValues } from 'lit';
import { PuzzleElement } from '../chrome/puzzle-element.ts';
import { dateOf, download } from '../chrome/sources.ts';
import { Stage } from '../chrome/stage.ts';
import type { GridquestHunt, HuntProgress } from '../types.ts';
import { Digging } from './digging.ts';
import { LocalReferee, type Referee } from './referee.ts';
import { openRemote } from './remote-referee.ts';
import type { NewHunt } from './wire.ts';

const OPEN_SIDE = 8;
const CAVE_SIDE = 15;

function orderFor({ width, height, cave, sly }: HuntView, daily?: string): NewHunt {
  return daily ? { daily } : cave ? { cave, sly } : { width, height, sly };
}

/** `<gridquest-hunt>`: finds the board and its referee, and hands them to the game. */
export class HuntElement extends PuzzleElement implements GridquestHunt {
  static override properties = {
    cave: {},
    sly: { type: Boolean },
    api: {},
    huntId: { attribute: 'hunt-id' },
    progress: { attribute: false },
  };

  declare cave: GridquestHunt['cave'];
  declare sly: GridquestHunt['sly'];
  declare api: GridquestHunt['api'];
  declare huntId: GridquestHunt['huntId'];

  readonly #stage = new Stage(this, (ownText) => this.#load(ownText));
  #referee: Referee | undefined;
  /** Progress that the page has set and no referee has taken yet. */
  #given: HuntProgress | undefined;

  get shareCode(): string | undefined {
    return this.#referee instanceof LocalReferee ? formatHuntCode(this.#referee.hunt) : undefined;
  }

  get progress(): HuntProgress | undefined {
    const referee = this.#referee;
    return this.#given ?? (referee && { digs: referee.view.digs.map(({ x, y }) => ({ x, y })), hints: referee.hints });
  }

  set progress(progress: HuntProgress | undefined) {
    this.#given = progress;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || [...changed.keys()].some((name) => name !== 'progress')) this.#stage.reload();
    else if (changed.size && !this.#stage.loading) this.#restore();
  }

  protected override render(): unknown {
    return this.#stage.render();
  }

  async #load(ownText: string): Promise<string | undefined> {
    const stage = this.#stage;
    const { signal } = stage;
    const { api, huntId } = this;
    const resuming = (api && huntId) || undefined;
    this.#referee = undefined;
    const [hunt, daily] = resuming ? [] : await this.#findHunt(ownText);
    signal.throwIfAborted();
    const remote = api ? await openRemote(stage, api, resuming, hunt && orderFor(hunt.view, daily)) : undefined;
    const referee = remote ?? new LocalReferee(stage, hunt!, daily ?? null);
    const again = () => {
      stage.board.focus();
      stage.reload(true);
    };
    this.#referee = referee;
    stage.board.reset();
    stage.game = new Digging(stage, referee, resuming ? undefined : again);
    await this.#restore();
    return remote?.id;
  }

  /** A hunt on the board that the attributes name, and its date if it is a daily one. */
  async #findHunt(ownText: string): Promise<[Hunt, string?]> {
    const { code, cave, src, daily, width, height, sly } = this;
    const seed = this.seed ?? undefined;
    const size = (side: number) => ({ width: width ?? height ?? side, height: height ?? width ?? side });
    if (code) return [parseHuntCode(code)];
    const text = cave || (src && (await download(src, this.#stage.signal)));
    if (!text && daily != null) return [startHunt(dailyCave(dateOf(daily)), { sly: true }), dateOf(daily)];
    if (text || ownText) return [startHunt(parseCave(text || ownText), { seed, sly })];
    const board = cave === '' ? generateCave({ ...size(CAVE_SIDE), seed: seed ?? Math.random() }) : size(OPEN_SIDE);
    return [startHunt(board, { seed, sly })];
  }

  async #restore(): Promise<void> {
    const referee = this.#referee;
    const progress = this.#given;
    const { game } = this.#stage;
    if (progress && referee instanceof LocalReferee) {
      await this.#stage.attempt(async () => {
        await referee.restore(progress);
        (game as Digging).refresh();
      });
    }
    if (this.#given === progress) this.#given = undefined;
    else await this.#restore();
  }
}
