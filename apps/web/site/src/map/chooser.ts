import type { Entry } from '../files/kept/records.ts';
import { asFlags } from '../files/reading-options.ts';
import { byId, create } from '../page/dom.ts';
import { SAMPLES } from './samples/samples.ts';

const TIME = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' });

export function titleOf({ name, fields }: Entry): string {
  return fields ? name : (SAMPLES.get(name)?.title ?? name);
}

/** Lists the samples and the person's own maps. Each option's value is the map's id. */
export function listMaps(entries: readonly Entry[], chosen: Entry | undefined): void {
  const chooser = byId<HTMLSelectElement>('source');
  const isEdited = (id: string) => entries.some((entry) => entry.id === id && entry.revision);
  const samples = [...SAMPLES].map(([id, { title }]) => new Option(isEdited(id) ? `${title} · edited` : title, id));
  // Another tab may have removed the map on show.
  const all = !chosen || entries.some(({ id }) => id === chosen.id) ? entries : [chosen, ...entries];
  const own = all.filter(({ id }) => !SAMPLES.has(id));
  const options = own.map((entry) => {
    const { id, name, fields = {}, revision, isCopy, changedAt } = entry;
    const hasNamesake = own.some((other) => other !== entry && other.name === name);
    const details = hasNamesake ? [asFlags(fields), TIME.format(changedAt)] : [];
    const state = [revision && 'edited', isCopy && 'copy'].filter(Boolean).join(' ');
    return new Option([titleOf(entry), state, ...details].filter(Boolean).join(' · '), id);
  });
  const groups = [
    create('optgroup', { label: 'Samples' }, ...samples),
    ...(options[0] ? [create('optgroup', { label: 'Your maps' }, ...options)] : []),
  ];
  // Replacing the options would close the list under a person who has just opened it.
  if (groups.map((group) => group.outerHTML).join('') !== chooser.innerHTML) chooser.replaceChildren(...groups);
  if (chosen) chooser.value = chosen.id;
  byId('remove').hidden = !chosen || SAMPLES.has(chosen.id);
}
