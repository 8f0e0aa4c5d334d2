import { readFileSync } from 'node:fs';

/**
 * Serves the built elements as `gridquest.js`, untouched: the site's pages load the very file that other sites embed.
 * @param {string} path
 * @returns {import('vite').Plugin}
 */
export function elementsModule(path) {
  return {
    name: 'elements-module',
    configureServer({ middlewares }) {
      middlewares.use('/gridquest.js', (_request, response) => {
        const headers = { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' };
        response.writeHead(200, headers).end(readFileSync(path));
      });
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'gridquest.js', source: readFileSync(path) });
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<!-- elements -->', '<script type="module" src="./gridquest.js"></script>'),
    },
  };
}
