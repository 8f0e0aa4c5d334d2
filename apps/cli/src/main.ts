import { EXIT, reportFailure } from './failure.ts';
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
process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
  // Only stderr can raise this here, and results still matter when nobody reads the notes.
  if (error?.code !== 'EPIPE') reportFailure(error, json).then(process.exit);
});

runProgram(args)
  .catch((error) => reportFailure(error, json))
  .then((code) => {
    process.exitCode = code;
  });
