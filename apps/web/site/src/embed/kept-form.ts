import { setValue, valuesOf } from '../page/dom.ts';

const KEY = 'gridquest:embed';

/** Keeps what a form holds for as long as the tab is open. */
export function keepForm(form: HTMLFormElement): void {
  const unticked = Object.fromEntries(
    [...form.querySelectorAll<HTMLInputElement>('[type=checkbox]')].map(({ name }) => [name, '']),
  );
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...unticked, ...valuesOf(form) }));
  } catch {
    // With storage refused, a reload starts from the form's own values.
  }
}

export function restoreForm(form: HTMLFormElement): void {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    for (const name in kept) if (form.elements.namedItem(name)) setValue(form, name, kept[name]);
  } catch {
    // Storage is refused, so nothing was kept.
  }
}
