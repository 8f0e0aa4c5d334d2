import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';

const STANDARD_DESCRIPTORS = [0, 1, 2];

/**
 * As it exits, Node restores the terminal's settings, and aborts if the terminal has gone away. It skips a closed
 * descriptor, so closing ours keeps the exit code. A dead terminal looks like any other device, such as /dev/null.
 */
export function closeDeadTerminal(): void {
  for (const descriptor of STANDARD_DESCRIPTORS) {
    try {
      if (fstatSync(descriptor).isCharacterDevice() && !isatty(descriptor)) closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}
