const LICENCES = '/*! Gridquest: MIT. Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause. */';

/**
 * Makes the whole module do nothing where there is no page, as on a server. Lit reads `document` as it loads, and its
 * own shim for servers would be dead weight in every browser. This works because the module exports only types.
 * @returns {import('vite').Plugin}
 */
export function browserOnly() {
  return {
    name: 'browser-only',
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        file.code = `${LICENCES}\nif(globalThis.document&&globalThis.customElements){${file.code}}export{}\n`;
      }
    },
  };
}
