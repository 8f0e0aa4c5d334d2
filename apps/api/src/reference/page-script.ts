/** Sends the reference page's forms and shows the replies, as text. A new hunt's id is filled into the other forms. */
export const PAGE_SCRIPT: string = String.raw`
const LONGEST_SHOWN = 20000;

// Indented, but with each innermost object, such as a point, on one line.
const tidy = (reply) =>
  JSON.stringify(reply, null, 2).replace(/\{\n[^{}[\]]{0,100}\n *\}/g, (flat) => flat.replace(/\n */g, ' '));

async function send(form) {
  const { path, body } = form.elements;
  if (path.value.includes('{id}')) return 'Start a hunt first, or put its id in place of {id}.';
  const headers = { 'content-type': /^\s*\{/.test(body?.value) ? 'application/json' : 'text/plain' };
  const response = await fetch(path.value, { method: form.dataset.method, headers, body: body?.value });
  const reply = await response.json();
  if (response.status === 201) {
    for (const input of document.querySelectorAll('input[value*="{id}"]')) {
      input.value = input.defaultValue.replace('{id}', reply.id);
    }
  }
  const text = tidy(reply);
  return response.status + '\n' + (text.length > LONGEST_SHOWN ? text.slice(0, LONGEST_SHOWN) + '…' : text);
}

document.addEventListener('submit', async (event) => {
  event.preventDefault();
  const output = event.target.querySelector('output');
  output.value = 'Sending…';
  output.value = await send(event.target).catch((error) => 'No reply could be read: ' + error.message);
  output.tabIndex = 0;
});
`;
