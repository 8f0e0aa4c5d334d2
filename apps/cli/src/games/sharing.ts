import { EXIT, type ExitCode } from '../failure.ts';
import { print, printJson } from '../io/output.ts';

/** A longer share code would bury the result that it follows. */
const LONGEST_SHOWN_CODE = 1000;

/** A line that tells how to open a share code, if that is short enough to show unasked. */
export function codeLine(label: string, command: 'play' | 'hunt', code: string): string[] {
  return code.length > LONGEST_SHOWN_CODE ? [] : [`${label}: gridquest ${command} --code ${code}`];
}

/** How a score compares with par. */
export function againstPar(score: number, par: number): string {
  if (score === par) return 'You made par!';
  return `That is ${Math.abs(score - par)} ${score > par ? 'over' : 'under'} par ${par}.`;
}

/** The whole of a command that was given `--share`. */
export async function printShareCode(code: string, json = false): Promise<ExitCode> {
  await (json ? printJson({ code }) : print(code));
  return EXIT.done;
}
