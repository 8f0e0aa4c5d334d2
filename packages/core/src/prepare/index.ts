export { type LiveOption, type PrepareOptions, prepare, prepareAsync } from './prepare.ts';
export { loadIndex, saveIndex } from './saving/saved-index.ts';
