/** An element that the page's own HTML is known to hold. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Makes an element. Children that are strings stay text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** What a form holds, by name. An unticked box is absent. */
export function valuesOf(form: HTMLFormElement): Record<string, string | undefined> {
  return Object.fromEntries(new FormData(form)) as Record<string, string>;
}

/** Sets a field to what `valuesOf` gave for it. */
export function setValue(form: HTMLFormElement, name: string, value: string): void {
  const field = form.elements.namedItem(name) as RadioNodeList | HTMLInputElement;
  if (field instanceof HTMLInputElement && field.type === 'checkbox') field.checked = value !== '';
  else field.value = value;
}

export function onSubmit(form: HTMLFormElement, act: () => unknown): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    act();
  });
}

/** Shows only the parts whose conditions hold. `data-for="hunt seed|text"` means a hunt, and a seed or a text. */
export function showPartsFor(...facts: unknown[]): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-for]')) {
    const conditions = part.dataset.for!.split(' ');
    part.hidden = !conditions.every((condition) => condition.split('|').some((fact) => facts.includes(fact)));
  }
}

/** Copies a field's text, and gives a sentence on how that went. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    // Pages without HTTPS are refused the clipboard.
    field.select();
    return 'Selected, ready to copy.';
  }
}
