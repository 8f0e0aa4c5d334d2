// Writes the custom elements manifest from the contract in src/types.ts.
import { readFileSync, writeFileSync } from 'node:fs';
// @ts-expect-error The package's types leave out what its entry exports.
import { create, ts } from '@custom-elements-manifest/analyzer';

const MODULE = 'dist/gridquest.js';

const text = readFileSync('src/types.ts', 'utf8');
const manifest = create({ modules: [ts.createSourceFile(MODULE, text, ts.ScriptTarget.Latest, true)] });
const [module] = manifest.modules;

// The shared base class and the exported names exist only as types, so the manifest must not promise them.
module.declarations = module.declarations
  .filter((/** @type {{ tagName?: string }} */ { tagName }) => tagName)
  .map((/** @type {object} */ element) => ({ ...element, superclass: { name: 'HTMLElement' } }));
module.exports = module.declarations.map((/** @type {{ tagName: string, name: string }} */ { tagName, name }) => ({
  kind: 'custom-element-definition',
  name: tagName,
  declaration: { name, module: MODULE },
}));

const json = JSON.stringify(manifest, (key, value) => (key === 'inheritedFrom' ? undefined : value), 2);
writeFileSync('dist/custom-elements.json', `${json}\n`);
