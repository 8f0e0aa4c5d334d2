import { formatHuntCode } from '@gridquest/core/hunt';
import { html, type PropertyValues } from 'lit';
import { textButton } from '../chrome/controls.ts';
import { ICONS } from '../chrome/icons.ts';
import { PuzzleElement } from '../chrome/puzzle-element.ts';
import { Stage } from '../chrome/stage.ts';
import type { GridquestHunt, HuntProgress } from '../types.ts';
import { Digging } from './digging.ts';
import { couldGive, type FoundHunt, findHunt, isSameBoard, namesBoard } from './hunt-source.ts';
import { LocalReferee, type Referee, seedForElsewhere } from './referee.ts';
import { RemoteReferee } from './remote-referee.ts';
import { HUNT_RULES } from './rules.ts';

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
  /** The hunt that the player left for a new one. While there is one, `hunt-id` names a hunt of the past. */
  #left: { readonly referee: Referee | undefined } | undefined;
  /** `hunt-id` resumed a hunt on another board than the one that the element names. */
  #isOtherBoard = false;

  get shareCode(): string | undefined {
    return this.#referee instanceof LocalReferee ? formatHuntCode(this.#referee.hunt) : undefined;
  }

  get result(): GridquestHunt['result'] {
    return this.#referee && this.#game?.result;
  }

  get progress(): HuntProgress | undefined {
    return this.#given ?? this.#referee?.progress;
  }

  set progress(progress: HuntProgress | undefined) {
    this.#given = progress;
  }

  get #game(): Digging | undefined {
    return this.#stage.game as Digging | undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || [...changed.keys()].some((name) => name !== 'progress')) {
      this.#left = undefined;
      this.#stage.reload();
    } else if (changed.size && !this.#stage.loading) this.#restore();
  }

  protected override render(): unknown {
    const isGone = this.api && this.#stage.problem?.code === 'not-found';
    const offer = html`
      <div class="row">
        ${this.#isOtherBoard ? html`<p>This hunt was started on another board.</p>` : undefined}
        ${textButton(ICONS.restart, 'Start a new hunt', () => this.#startAnother())}
      </div>
    `;
    return this.#stage.render(HUNT_RULES, isGone || this.#isOtherBoard ? offer : undefined);
  }

  #startAnother(): void {
    if (this.#stage.loading) return;
    // A load that failed leaves no referee, and the hunt before it still counts.
    this.#left = { referee: this.#referee ?? this.#left?.referee };
    this.#stage.board.focus();
    this.#stage.reload(true);
  }

  async #load(ownText: string): Promise<string | undefined> {
    const stage = this.#stage;
    const { signal } = stage;
    const { api, huntId } = this;
    this.#referee = undefined;
    this.#isOtherBoard = false;
    const referee = await (api && huntId && !this.#left ? this.#resume(api, huntId, ownText) : this.#start(ownText));
    signal.throwIfAborted();
    this.#referee = referee;
    stage.board.reset();
    stage.game = new Digging(stage, referee, () => this.#startAnother());
    await this.#restore();
    return referee instanceof RemoteReferee ? referee.id : undefined;
  }

  async #resume(api: string, id: string, ownText: string): Promise<Referee> {
    const { signal } = this.#stage;
    const referee = await RemoteReferee.open(this.#stage, api, (server) => server.resume(id));
    // The hunt can be played without the element's own board, so a fault in that one is no reason to stop.
    const named = namesBoard(this, ownText) && (await findHunt(this, ownText, signal).catch(() => undefined));
    signal.throwIfAborted();
    this.#isOtherBoard = !!named && !couldGive(named, referee.attempt.game);
    return referee;
  }

  async #start(ownText: string): Promise<Referee> {
    const stage = this.#stage;
    const { signal } = stage;
    const { api } = this;
    const last = this.#left?.referee;
    // An element with only `hunt-id` knows no board but that hunt's.
    const { hunt, date }: FoundHunt =
      api && last && !namesBoard(this, ownText)
        ? { hunt: { view: last.attempt.game, treasure: null }, date: last.attempt.date }
        : await findHunt(this, ownText, signal);
    signal.throwIfAborted();
    const referee = api
      ? await RemoteReferee.open(stage, api, (server) => server.start(hunt.view, date))
      : new LocalReferee(stage, hunt, date);
    if (last && isSameBoard(hunt.view, last.attempt.game)) await referee.restore(this.#progressAfter(last));
    return referee;
  }

  /** How another game on the same board begins. The player must not be scored on answers that they already know. */
  #progressAfter(last: Referee): HuntProgress {
    if (last.attempt.game.sly) return { ...last.attempt.restart().progress, hints: 0 };
    const isRepeatable = last instanceof LocalReferee && (this.code || this.seed != null);
    return { digs: [], hints: 0, seed: isRepeatable ? seedForElsewhere(last.hunt) : undefined };
  }

  async #restore(): Promise<void> {
    const referee = this.#referee;
    const progress = this.#given;
    const game = this.#game;
    // After a failed load the progress waits for the next try, which would otherwise be a second first game.
    if (!referee) return;
    if (progress) {
      await this.#stage.attempt(async (signal) => {
        await referee.restore(progress);
        signal.throwIfAborted();
        this.#stage.dismissProblem();
        game?.refresh();
      });
    }
    if (this.#given === progress) this.#given = undefined;
    else await this.#restore();
  }
}
