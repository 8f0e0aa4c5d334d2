import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync, Visitor } from 'vite';

/** The files that name everything which a page or a server exchanges with the elements. */
const CONTRACTS = ['../src/types.ts', '../src/hunt/wire.ts'];

/** Those that Terser's list of the platform's names lacks. */
const PLATFORM_NAMES = ['return', 'willReadFrequently'];

/** Lit's names that serve only a subclass, and so no page: its private ones, and those for properties and controllers. */
const LIT_INTERNALS =
  /^(_\$[A-Z]\w+|(to|from)Attribute|hasChanged|useDefault|converter|wrapped|noAccessor|createProperty|getProperty(Descriptor|Options)|finalize(Styles)?|elementStyles|(add|remove)Controller|host[A-Z]\w+|addInitializer|enableUpdating|(should|will|schedule)Update|firstUpdated|getUpdateComplete|setConnected)$/;

/** @param {string} text */
function wordsOf(text) {
  return text.replace(/\/\*[\s\S]*?\*\//g, '').match(/[\w$]+/g) ?? [];
}

/**
 * Minifies the module, and shortens the property names that never leave it, which the size limit depends on. A name is
 * kept if the platform, Lit's public side or a contract uses it, or if it is also a string and so may be looked up by value. So is
 * any name under four letters, such as a key or a maze's symbol.
 * @returns {import('vite').Plugin}
 */
export function minifyModule() {
  return {
    name: 'minify-module',
    async generateBundle(_options, bundle) {
      const chunk = /** @type {import('vite').Rolldown.OutputChunk} */ (Object.values(bundle)[0]);
      const contracts = CONTRACTS.map((path) => readFileSync(new URL(path, import.meta.url), 'utf8'));
      const libraries = chunk.moduleIds
        .filter((id) => id.includes('node_modules'))
        .flatMap((id) => wordsOf(readFileSync(id, 'utf8')))
        .filter((word) => !LIT_INTERNALS.test(word));
      const reserved = [...PLATFORM_NAMES, ...contracts.flatMap(wordsOf), ...libraries];
      new Visitor({ Literal: ({ value }) => void reserved.push(`${value}`) }).visit(this.parse(chunk.code));
      // One keyword for all declarations lets Terser join them.
      const { code } = await minify(chunk.code.replace(/^(\s*(?:for \()?)const /gm, '$1let '), {
        module: true,
        ecma: 2020,
        compress: { passes: 2, hoist_funs: true, sequences: false },
        mangle: { properties: { regex: /^([a-z]\w{3}|_\$[A-Z])/, reserved } },
        format: { comments: false },
      });
      // Vite's minifier cannot rename properties, but its names for variables compress better.
      chunk.code = minifySync(chunk.fileName, `${code}`, { module: true, compress: false }).code;
    },
  };
}
