import { Grid, WALL } from '@gridquest/core';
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

const NO_COST = 'That cost cannot be painted. Give a number above 0, such as 2.5, or choose Wall.';

/** The form under the map: the tool, the cost to paint, and the brush. Its costs are also the map's legend. */
export class Tools {
  readonly #form = byId<HTMLFormElement>('tools');
  readonly #other = this.#form.elements.namedItem('other') as HTMLInputElement;
  #palette: Palette | undefined;

  constructor(changed: () => void) {
    onSubmit(this.#form, changed);
    this.#form.addEventListener('input', () => {
      this.#showCost();
      changed();
    });
    // Whoever picks a cost means to paint with it, even if it was picked already.
    byId('palette').addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#other.value = '';
      setValue(this.#form, 'tool', 'paint');
      this.#showCost();
      changed();
    });
    this.#other.addEventListener('input', () => {
      const isBlank = this.#other.value === '' && !this.#other.validity.badInput;
      for (const radio of byId('palette').querySelectorAll('input'))
        radio.checked = isBlank && radio.value === `${WALL}`;
      setValue(this.#form, 'tool', 'paint');
    });
  }

  get isPainting(): boolean {
    return valuesOf(this.#form).tool === 'paint';
  }

  /** Undefined while the field holds something that is no cost. */
  get cost(): number | undefined {
    const { cost, other } = valuesOf(this.#form);
    const wanted = Number(other || cost);
    return isCost(wanted) ? wanted : undefined;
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
    this.#showCost();
  }

  #showCost(): void {
    const { cost } = this;
    // The message goes below the map, which would move if it went above.
    byId('cost-error').textContent = cost === undefined ? NO_COST : '';
    byId('brush-colour').style.background = cost && this.#palette ? cssColour(this.#palette.terrainOf(cost)) : '';
  }
}

/** The grid itself is the judge. */
function isCost(cost: number): boolean {
  try {
    return Boolean(new Grid(1, 1, cost));
  } catch {
    return false;
  }
}

function renderChoice(terrain: Terrain): HTMLElement {
  const { cost, name = '' } = terrain;
  const radio = create('input', { type: 'radio', name: 'cost', value: `${cost}`, checked: cost === WALL });
  const swatch = create('i', { className: 'swatch' });
  swatch.style.background = cssColour(terrain);
  return create('label', {}, radio, swatch, `${name} `, cost === WALL ? '' : create('b', {}, costText(cost)));
}
