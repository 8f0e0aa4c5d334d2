import { html } from 'lit';

interface Choice {
  readonly name: string;
  readonly isChosen: boolean;
  /** Empty until they have been worked out. */
  readonly figures: readonly (number | string | undefined)[];
  pick(): void;
}

/** A table of figures, in which each row is also a radio button. */
export function renderChoices(part: string, headings: readonly string[], choices: readonly Choice[]): unknown {
  const rows = choices.map(
    ({ name, isChosen, figures, pick }) => html`
      <tr>
        <th scope="row">
          <label><input type="radio" name=${part} .checked=${isChosen} @change=${pick}>${name}</label>
        </th>
        ${headings.slice(1).map((_, at) => html`<td>${figures.length > 0 ? (figures[at] ?? '–') : '…'}</td>`)}
      </tr>
    `,
  );
  return html`
    <table part=${part}>
      <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}
