/**
 * @typedef {object} Page
 * @property {string} [tab] Its name in the site's header.
 * @property {boolean} [isBare] Whether it goes without the header and footer.
 * @property {string} title
 * @property {string} description
 * @property {string} style Its style sheet, under `src/`.
 * @property {string} [script] Its entry module, under `src/`.
 * @property {boolean} [hasElements] Whether it loads `gridquest.js`.
 * @property {boolean} [isOffline] Whether every visitor's device keeps it, with all that it may load.
 * @property {string} [policy] What it adds to the content policy.
 */

/** @type {Record<string, Page>} */
export const PAGES = {
  'index.html': {
    isOffline: true,
    tab: 'Today',
    title: 'Gridquest: today’s maze and treasure hunt',
    description: 'Two small puzzles a day: find the cheapest way through a maze, and dig up a sly treasure.',
    style: 'today/today.css',
    script: 'today/main.ts',
    hasElements: true,
  },
  'playground.html': {
    isOffline: true,
    tab: 'Playground',
    title: 'Playground · Gridquest',
    description: 'Draw a maze or open a map file, watch searches solve it, and share it as a link.',
    style: 'playground/playground.css',
    script: 'playground/main.ts',
    hasElements: true,
  },
  'map.html': {
    isOffline: true,
    tab: 'Map',
    title: 'The pathfinder, on any map · Gridquest',
    description: 'Run the pathfinder on your own level: true costs, hexes, links, large units, range and smoothing.',
    style: 'map/map.css',
    script: 'map/main.ts',
  },
  'embed.html': {
    isOffline: true,
    tab: 'Embed',
    title: 'Embed a puzzle · Gridquest',
    description: 'Build a snippet that puts a maze or a treasure hunt on your own page.',
    style: 'embed/embed.css',
    script: 'embed/main.ts',
    hasElements: true,
  },
  'crowd.html': {
    isOffline: true,
    tab: 'Crowd',
    title: 'A crowd that gets through · Gridquest',
    description: 'Hundreds of units that never overlap find their way round the walls that you paint.',
    style: 'crowd/crowd.css',
    script: 'crowd/main.ts',
  },
  'phaser.html': {
    title: 'A town in Phaser · Gridquest',
    description: 'A small Phaser game whose characters find their way, and pass each other.',
    style: 'phaser/phaser.css',
    script: 'phaser/main.ts',
    // Phaser makes its images from bytes that it has fetched or carries.
    policy: "img-src 'self' data: blob:",
  },
  'reference.html': {
    title: 'The HTTP API · Gridquest',
    description: 'Solve maps and hold treasure hunts over HTTP.',
    style: 'page/layout.css',
  },
  'frame.html': {
    isBare: true,
    title: 'A Gridquest puzzle',
    description: 'One maze or treasure hunt, fitted to an iframe.',
    style: 'embed/frame.css',
    script: 'embed/frame.ts',
    hasElements: true,
  },
};
