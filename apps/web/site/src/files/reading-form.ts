import { byId, create, onSubmit, setValue, valuesOf } from '../page/dom.ts';
import { FIELDS, type Field, filledIn, type ReadingFields } from './reading-options.ts';

/** A button that answers a message. */
export type Offer = readonly [label: string, act: () => void];

interface Message {
  readonly text: string;
  readonly isError?: boolean;
  readonly offers?: readonly Offer[];
  /** The names of the fields that would answer it. */
  readonly asks?: readonly string[];
  /** A legend to fill in, with a `?` for each meaning. */
  readonly legend?: string | undefined;
}

/** What the page has to say about a file, and right below it the buttons and fields that answer. */
export class ReadingForm {
  readonly #form = byId<HTMLFormElement>('options');
  readonly #toggle = byId('reading');

  constructor(readAgain: () => void, cancel: () => void) {
    byId('fields').append(...Object.entries(FIELDS).map(([name, field]) => renderField(name, field)));
    onSubmit(this.#form, readAgain);
    byId('cancel-file').addEventListener('click', () => {
      cancel();
      byId('open').focus();
    });
    this.#toggle.addEventListener('click', () => {
      this.#toggle.ariaExpanded = `${this.#toggle.ariaExpanded === 'false'}`;
    });
    // A field that is folded away could not show what is wrong with it.
    this.#form.addEventListener('input', ({ target }) => (target as Element).closest('label')!.classList.add('wanted'));
  }

  get fields(): ReadingFields {
    return filledIn(valuesOf(this.#form));
  }

  /** Shows the options of a file, or hides the form if there is no file. Any message goes. */
  show(file: string | undefined, fields: ReadingFields = {}): void {
    this.#form.hidden = file === undefined;
    this.#toggle.textContent = `How to read ${file}`;
    for (const name of Object.keys(FIELDS)) {
      setValue(this.#form, name, fields[name] ?? '');
      this.#field(name)
        .closest('label')!
        .classList.toggle('wanted', name in fields);
    }
    this.#write({ text: '' });
  }

  /** Brings a message into view, where a file that was dropped far from it would leave it unseen. */
  say(message: Message): void {
    const asked = (message.asks ?? []).map((name) => this.#field(name));
    for (const field of asked) field.closest('label')!.classList.add('wanted');
    if (message.legend) setValue(this.#form, 'legend', message.legend);
    this.#toggle.ariaExpanded = 'false';
    this.#write(message);
    const talk = byId('file-talk');
    talk.scrollIntoView({ block: talk.offsetHeight > innerHeight ? 'start' : 'nearest' });
    // A button takes the focus first, since a field would bring up a phone's keyboard.
    (byId('file-offers').querySelector('button') ?? asked[0])?.focus({ preventScroll: true });
  }

  #write({ text, isError, offers = [] }: Message): void {
    byId('file-notice').textContent = isError ? '' : text;
    // A line must not break within a flag. Splitting by a group leaves the flags at the odd places.
    const pieces = text.split(/(--[a-z-]{1,16})/).map((piece, at) => (at % 2 ? create('span', {}, piece) : piece));
    byId('file-error').replaceChildren(...(isError ? pieces : []));
    const buttons = offers.map(([label, onclick]) => create('button', { type: 'button', onclick }, label));
    byId('file-offers').replaceChildren(...buttons);
    byId('file-offers').hidden = buttons.length === 0;
    byId('cancel-file').hidden = !text;
  }

  #field(name: string): HTMLElement {
    return this.#form.elements.namedItem(name) as HTMLElement;
  }
}

function renderField(name: string, { flag, kind, example = '', choices = [] }: Field): HTMLElement {
  const title = create('code', {}, flag);
  if (kind === 'tick')
    return create('label', { className: 'tick' }, create('input', { name, type: 'checkbox' }), title);
  if (kind === 'choice') {
    const options = [new Option('As in the file', ''), ...choices.map((choice) => new Option(choice))];
    return create('label', {}, title, create('select', { name }, ...options));
  }
  const input = create('input', { name, placeholder: example, autocapitalize: 'off', spellcheck: false });
  if (kind === 'number') Object.assign(input, { type: 'number', step: 'any' });
  if (kind === 'point') input.pattern = String.raw`\s*\d+\s*,\s*\d+\s*`;
  return create('label', { className: name === 'legend' ? 'wide' : '' }, title, input);
}
