// Links that people keep are made of these names, so a name is never dropped or given another meaning.

import type { Diagonals } from '@gridquest/core';
import { DIAGONALS } from '@gridquest/core/internal';
import { setValue, valuesOf } from '../page/dom.ts';

/** The unit, and what to work out for it. */
export interface Settings {
  readonly diagonals: Diagonals;
  readonly size: number;
  /** The budget, if a range is shown. */
  readonly range: number | undefined;
  readonly smooth: boolean;
}

export const PLAIN: Settings = { diagonals: 'never', size: 1, range: undefined, smooth: false };

const SIZES = [1, 2, 3, 4];

/** What a link leaves out, or gets wrong, is taken from `usual`. */
export function settingsInLink(link: URLSearchParams, usual: Settings): Settings {
  const { diagonals = '', size, range, smooth } = Object.fromEntries(link);
  return {
    diagonals: DIAGONALS.find((rule) => rule === diagonals) ?? usual.diagonals,
    size: SIZES.includes(Number(size)) ? Number(size) : usual.size,
    range: range === undefined ? usual.range : budgetOf(range),
    smooth: smooth === undefined ? usual.smooth : smooth === 'true',
  };
}

export function linkParts({ diagonals, size, range, smooth }: Settings): Record<string, string> {
  return { diagonals, size: `${size}`, range: `${range ?? 'off'}`, smooth: `${smooth}` };
}

/** A disabled field, as on hexes, gives the plain setting. */
export function settingsInForm(form: HTMLFormElement): Settings {
  const { diagonals = PLAIN.diagonals, size = PLAIN.size, showsRange, budget, smooth } = valuesOf(form);
  const range = showsRange ? budgetOf(budget) : undefined;
  return { diagonals: diagonals as Diagonals, size: Number(size), range, smooth: Boolean(smooth) };
}

/** `usualBudget` waits in its field while no range is shown. */
export function fillForm(form: HTMLFormElement, settings: Settings, isHex: boolean, usualBudget: number): void {
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  for (const name of ['diagonals', 'size'] as const) {
    setValue(form, name, `${(isHex ? PLAIN : settings)[name]}`);
    field(name).disabled = isHex;
  }
  setValue(form, 'budget', `${settings.range ?? usualBudget}`);
  field('showsRange').checked = settings.range !== undefined;
  field('smooth').checked = settings.smooth;
}

function budgetOf(text: string | undefined): number | undefined {
  return text && Number(text) >= 0 ? Number(text) : undefined;
}
