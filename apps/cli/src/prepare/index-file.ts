import { GridquestError, type Pathfinder } from '@gridquest/core';
import { loadIndex } from '@gridquest/core/prepare';
import { inputName, readInput } from '../io/read-input.ts';

/** More than the index of the largest map that can be prepared. */
const MOST_BYTES = 2 ** 30;

/** Prepares a finder from the file that `--index` names. */
export async function loadIndexFile(finder: Pathfinder, path: string): Promise<void> {
  const bytes = await readInput(path, MOST_BYTES);
  try {
    loadIndex(finder, bytes);
  } catch (error) {
    if (!(error instanceof GridquestError)) throw error;
    // The library's last sentence advises a call, and the person here has a command.
    const cause = error.message.replace(/(?<=\.) [^.]+\.$/, '');
    const advice = 'Make one with gridquest prepare, with the same map and the same options for reading and moving.';
    throw new GridquestError(error.code, `${inputName(path)}: ${cause} ${advice}`);
  }
}
