#!/usr/bin/env node
import { EXIT, reportFailure } from './failure.ts';
import { closeDeadTerminal } from './io/dead-terminal.ts';
import { fileTrouble } from './io/file-trouble.ts';
import { note } from './io/output.ts';
import { runProgram } from './program.ts';

const args = process.argv.slice(2);
// Read from the raw arguments, because a usage error leaves no parsed ones.
const json = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).includes('--json');

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === 'EPIPE') process.exit();
  note(`error: Cannot write the output: ${fileTrouble(error)}.`);
  process.exit(EXIT.badInput);
});
// Results still matter when notes cannot be written, and there is nowhere left to say that they cannot.
process.stderr.on('error', () => {});
process.on('exit', closeDeadTerminal);
process.once('uncaughtException', (error) => {
  // A second crash, perhaps in the report itself, must not start another report.
  process.on('uncaughtException', () => process.exit(EXIT.crashed));
  reportFailure(error, json).then(process.exit);
});

runProgram(args)
  .catch((error) => reportFailure(error, json))
  .then((code) => {
    process.exitCode = code;
  });
