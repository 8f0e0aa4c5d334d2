import type { Command, Option } from 'commander';
import type { ExitCode } from '../failure.ts';
import { flag } from './values.ts';

/** A command as its help describes it. Each lives in `usage.ts` beside its code, and imports none of that code. */
export interface CommandUsage {
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly arguments: Readonly<Record<string, string>>;
  /** Lists of options under their headings. */
  readonly options: () => Readonly<Record<string, readonly Option[]>>;
  /** What follows `gridquest NAME`, and what that does. */
  readonly examples: Readonly<Record<string, string>>;
}

/** A command's usage, and the way to its code, which need not load until it runs. */
export interface CommandEntry {
  readonly usage: CommandUsage;
  /** `run` takes the options and then the arguments. */
  readonly load: () => Promise<{ run(flags: never, ...args: never[]): Promise<ExitCode> }>;
}

export interface JsonFlag {
  readonly json?: true;
}

export function jsonOption(holds: string): Option {
  return flag('--json', `print one JSON value: ${holds}`);
}

export function examplesText(prefix: string, examples: Readonly<Record<string, string>>): string {
  const lines = Object.entries(examples).map(([args, meaning]) => `  ${meaning}\n    $ ${`${prefix} ${args}`.trim()}`);
  return `\nExamples:\n${lines.join('\n')}`;
}

export function addCommand(program: Command, { usage, load }: CommandEntry, finish: (code: ExitCode) => void): void {
  const command = program.command(usage.name).summary(usage.summary).description(usage.description);
  for (const [name, description] of Object.entries(usage.arguments)) command.argument(name, description);
  for (const [heading, options] of Object.entries(usage.options())) {
    command.optionsGroup(`${heading}:`);
    for (const option of options) command.addOption(option);
  }
  command.helpOption('-h, --help', 'show this help');
  command.addHelpText('after', () => examplesText(`gridquest ${usage.name}`, usage.examples));
  command.action(async () => {
    const { run } = await load();
    finish(await run(command.opts() as never, ...(command.processedArgs as never[])));
  });
}
