import { byId } from './dom.ts';

/** Shows some notes in place of any notes or error so far. */
export function tell(...notes: string[]): void {
  byId('notice').textContent = notes.join('\n');
  byId('error').textContent = '';
}

/** Shows an error in place of any notes or error so far. */
export function showError(message: string): void {
  byId('notice').textContent = '';
  byId('error').textContent = message;
}

/** Scrolls to what the page has to say, or else to `otherwise`. On a phone both may be far above the button pressed. */
export function revealNotices(otherwise: HTMLElement): void {
  const filled = [byId('error'), byId('notice')].find((each) => each.textContent);
  (filled ?? otherwise).scrollIntoView({ block: 'nearest' });
}
