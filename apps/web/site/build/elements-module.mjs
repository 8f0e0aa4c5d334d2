import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/**
 * Serves the built elements as `gridquest.js`, untouched, for other sites to embed. The site's own pages load a copy
 * named by its hash, so that no cache can pair a page of one release with the elements of another.
 * @param {string} path
 * @returns {import('vite').Plugin}
 */
export function elementsModule(path) {
  const hashedName = `assets/gridquest-${createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 8)}.js`;
  return {
    name: 'elements-module',
    configureServer({ middlewares }) {
      middlewares.use('/gridquest.js', (_request, response) => {
        const headers = { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' };
        response.writeHead(200, headers).end(readFileSync(path));
      });
    },
    generateBundle() {
      for (const fileName of ['gridquest.js', hashedName])
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html, { server }) =>
        html.replace(
          '<!-- elements -->',
          `<script type="module" src="./${server ? 'gridquest.js' : hashedName}"></script>`,
        ),
    },
  };
}
