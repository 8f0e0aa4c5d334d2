import '@gridquest/web';

const maze = document.querySelector('gridquest-maze')!;
maze.addEventListener('gridquest-win', ({ detail }) => {
  document.title = `Won for ${detail.cost.toFixed()}`;
});
// @ts-expect-error Were the types missing, this would compile.
maze.mode satisfies number;
