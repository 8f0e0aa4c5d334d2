import type { ReadStream } from 'node:tty';
import { formatHuntCode } from '@gridquest/core/hunt';
import { CommandError, EXIT, type ExitCode } from '../failure.ts';
import { printShareCode } from '../games/sharing.ts';
import { note, printJson } from '../io/output.ts';
import { Dialogue } from '../terminal/dialogue.ts';
import { findKeyboard, withScreen } from '../terminal/screen.ts';
import type { JsonFlag } from '../usage/command.ts';
import type { HuntBoardFlags } from '../usage/puzzle-options.ts';
import { huntByItself } from './auto-hunt.ts';
import { type ChosenHunt, chooseHunt, nextHunt, wantsOpenBoard } from './choose-hunt.ts';
import { askSize, huntByLines } from './hunt-dialogue.ts';
import { type HuntGame, LocalHunt } from './hunt-game.ts';
import { HuntScreen } from './hunt-screen.ts';
import { NamedServer, ServerHunt } from './server-hunt.ts';

interface HuntFlags extends HuntBoardFlags, JsonFlag {
  readonly api?: string;
  readonly resume?: string;
  readonly plain?: true;
  readonly auto?: true;
  readonly share?: true;
}

function checkFlags({ api, resume, seed, sly, newCave }: HuntFlags): void {
  if (resume !== undefined && api === undefined) {
    throw new CommandError('usage', '--resume goes on with a hunt on a server. Name the server with --api.');
  }
  if (seed === undefined || newCave) return;
  if (api !== undefined)
    throw new CommandError('usage', 'A server places its own treasure, in secret. Leave --seed out.');
  if (sly) note('note: A sly treasure is not placed in advance, so --seed changes nothing.');
}

async function start(chosen: ChosenHunt, server: NamedServer | undefined): Promise<HuntGame> {
  return server ? server.start(chosen) : new LocalHunt(chosen);
}

async function firstGame(flags: HuntFlags, server: NamedServer | undefined): Promise<HuntGame> {
  if (server && flags.resume !== undefined) return server.resume(flags.resume);
  return start(await chooseHunt(flags), server);
}

/** Plays hunt after hunt, and leaves each one's result on the terminal. */
async function huntFullScreen(keyboard: ReadStream, flags: HuntFlags, server: NamedServer | undefined): Promise<void> {
  const games = [await firstGame(flags, server)];
  const parting = () => games.flatMap((game) => (game.view.digs.length > 0 ? game.parting() : game.wayBack()));
  await withScreen(keyboard, parting, async (screen) => {
    for (let game = games[0]!; ; games.push(game)) {
      const huntScreen = new HuntScreen(screen, game);
      if (server) server.onRetry = (message) => huntScreen.tell(message);
      if (!(await huntScreen.play())) return;
      game = await start(nextHunt(flags, game.view), server);
    }
  });
}

async function huntInLines(dialogue: Dialogue, flags: HuntFlags, server: NamedServer | undefined): Promise<void> {
  if (flags.cave === '-' && !flags.auto) {
    throw new CommandError(
      'usage',
      'Standard input holds the cave, so it cannot hold the digs too. Name a file with --cave.',
    );
  }
  const asks = wantsOpenBoard(flags) && flags.resume === undefined && !flags.auto;
  const size = asks ? await askSize(dialogue, flags) : {};
  if (!size) {
    if (flags.json)
      throw new CommandError('usage', 'The input ended before the size of the board. Give --height and --width.');
    return dialogue.say('No board was made.');
  }
  const game = await firstGame({ ...flags, ...size }, server);
  // Said at once, so that it is not lost however the game ends.
  if (server) for (const line of game.wayBack()) note(line);
  await (flags.auto ? huntByItself(dialogue, game, flags.plain ?? false) : huntByLines(dialogue, game));
  if (flags.json || game.view.found) await game.settlePar();
  const { digs, found } = game.view;
  const id = game instanceof ServerHunt ? game.id : undefined;
  if (flags.json) await printJson({ id, digs, found, par: game.par, hints: game.attempt.hints });
  else if (!flags.auto) await dialogue.show('', ...game.parting());
}

export async function run(flags: HuntFlags): Promise<ExitCode> {
  checkFlags(flags);
  if (flags.share) return printShareCode(formatHuntCode((await chooseHunt(flags)).hunt, { digs: true }), flags.json);
  const server = flags.api === undefined ? undefined : new NamedServer(flags.api, note);
  const keyboard = flags.plain || flags.auto || flags.json ? undefined : findKeyboard(flags.cave === '-');
  if (keyboard) await huntFullScreen(keyboard, flags, server);
  else {
    const dialogue = new Dialogue(flags.json);
    await huntInLines(dialogue, flags, server).finally(() => dialogue.close());
  }
  return EXIT.done;
}
