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
  /** The radius, if the field of view is shown. */
  readonly view: number | undefined;
  readonly smooth: boolean;
  readonly cuts: boolean;
}

export const PLAIN: Settings = {
  diagonals: 'never',
  size: 1,
  range: undefined,
  view: undefined,
  smooth: false,
  cuts: false,
};

const SIZES = [1, 2, 3, 4];
const USUAL_RADIUS = 8;

/** What a link leaves out, or gets wrong, is taken from `usual`. */
export function settingsInLink(link: URLSearchParams, usual: Settings): Settings {
  const { diagonals = '', size, range, view, smooth, cuts } = Object.fromEntries(link);
  return {
    diagonals: DIAGONALS.find((rule) => rule === diagonals) ?? usual.diagonals,
    size: SIZES.includes(Number(size)) ? Number(size) : usual.size,
    range: range === undefined ? usual.range : amountOf(range),
    view: view === undefined ? usual.view : amountOf(view),
    smooth: smooth === undefined ? usual.smooth : smooth === 'true',
    cuts: cuts === undefined ? usual.cuts : cuts === 'true',
  };
}

export function linkParts(settings: Settings): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `${value ?? 'off'}`]));
}

/** A disabled field, as on hexes, gives the plain setting. */
export function settingsInForm(form: HTMLFormElement): Settings {
  const { diagonals = PLAIN.diagonals, size = PLAIN.size, ...values } = valuesOf(form);
  return {
    diagonals: diagonals as Diagonals,
    size: Number(size),
    range: values.showsRange ? amountOf(values.budget) : undefined,
    view: values.showsView ? amountOf(values.radius) : undefined,
    smooth: Boolean(values.smooth),
    cuts: Boolean(values.cuts),
  };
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
  setValue(form, 'radius', `${settings.view ?? USUAL_RADIUS}`);
  field('showsView').checked = settings.view !== undefined;
  field('smooth').checked = settings.smooth;
  field('cuts').checked = settings.cuts;
  followField(form, 'size');
}

/** Brings the other fields into line with one that has changed. */
export function followField(form: HTMLFormElement, name: string): void {
  if (name === 'budget') setValue(form, 'showsRange', 'on');
  if (name === 'radius') setValue(form, 'showsView', 'on');
  // The library finds cuts only for a unit of one cell.
  if (name === 'size') (form.elements.namedItem('cuts') as HTMLInputElement).disabled = settingsInForm(form).size > 1;
}

function amountOf(text: string | undefined): number | undefined {
  return text && Number(text) >= 0 && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
