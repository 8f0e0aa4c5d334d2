import { isLive } from './style.ts';

const REDRAW_MS = 80;
const ERASE_LINE = '\r\x1b[K';

/** A progress bar on stderr. It shows only on a terminal. */
export class ProgressBar {
  #drawnAt = -Infinity;
  #visible = false;

  /** `fraction` runs from 0 to 1. */
  show(label: string, fraction: number): void {
    if (!isLive(process.stderr) || (this.#visible && Date.now() - this.#drawnAt < REDRAW_MS)) return;
    const columns = (process.stderr.columns || 80) - 1;
    const width = Math.max(5, Math.min(30, columns - label.length - 8));
    const filled = Math.floor(fraction * width);
    const percent = String(Math.floor(fraction * 100)).padStart(3);
    const line = `${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${percent}%  ${label}`;
    process.stderr.write(ERASE_LINE + line.slice(0, columns));
    this.#drawnAt = Date.now();
    this.#visible = true;
  }

  /** Takes the bar away, so that other output can have its line. */
  clear(): void {
    if (this.#visible) process.stderr.write(ERASE_LINE);
    this.#visible = false;
  }
}
