import { WALL } from '@gridquest/core';
import { byId, create, onSubmit, setValue, valuesOf } from '../page/dom.ts';
import type { StepKind } from './picture/steps.ts';
import { costText } from './report.ts';
import { cssColour, type Palette, type Terrain } from './terrain.ts';

const STEP_NAMES: Record<StepKind, string> = {
  'thin-wall': 'Thin wall',
  'one-way': 'One way',
  extra: 'Costs extra to cross',
  link: 'Link, entered at a ring',
};

/** The form under the map: the tool, the cost to paint, and the brush. Its costs are also the map's legend. */
export class Tools {
  readonly #form = byId<HTMLFormElement>('tools');
  readonly #other = this.#form.elements.namedItem('other') as HTMLInputElement;
  #palette: Palette | undefined;

  constructor(changed: () => void) {
    onSubmit(this.#form, changed);
    this.#form.addEventListener('input', () => {
      this.refuse('');
      changed();
    });
    // Whoever picks a cost means to paint with it, even if it was picked already.
    byId('palette').addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#other.value = '';
      this.#startPainting();
      changed();
    });
    this.#other.addEventListener('input', () => {
      for (const radio of byId('palette').querySelectorAll('input')) radio.checked = false;
      this.#startPainting();
    });
  }

  get isPainting(): boolean {
    return valuesOf(this.#form).tool === 'paint';
  }

  /** It may be no valid cost, which the grid then refuses in its own words. */
  get cost(): number {
    const { cost, other } = valuesOf(this.#form);
    return Number(other || (cost ?? WALL));
  }

  /** In cells. */
  get brush(): number {
    return Number(valuesOf(this.#form).brush);
  }

  offer(palette: Palette, kinds: StepKind[], brush: number): void {
    this.#palette = palette;
    byId('palette').replaceChildren(...palette.offered.map(renderChoice));
    const marks = kinds.map((kind) => create('span', {}, create('i', { className: `step ${kind}` }), STEP_NAMES[kind]));
    byId('marks').replaceChildren(...marks);
    byId('marks').hidden = marks.length === 0;
    this.#other.value = '';
    setValue(this.#form, 'brush', `${brush}`);
    setValue(this.#form, 'tool', 'move');
    this.#showColour();
  }

  /** Says why the cost cannot be painted. It goes below the map, which would move if it went above. */
  refuse(message: string): void {
    byId('cost-error').textContent = message;
  }

  #startPainting(): void {
    setValue(this.#form, 'tool', 'paint');
    this.#showColour();
  }

  #showColour(): void {
    if (this.#palette) byId('brush-colour').style.background = cssColour(this.#palette.terrainOf(this.cost));
  }
}

function renderChoice(terrain: Terrain): HTMLElement {
  const { cost, name = '' } = terrain;
  const radio = create('input', { type: 'radio', name: 'cost', value: `${cost}`, checked: cost === WALL });
  const swatch = create('i', { className: 'swatch' });
  swatch.style.background = cssColour(terrain);
  return create('label', {}, radio, swatch, `${name} `, cost === WALL ? '' : create('b', {}, costText(cost)));
}
