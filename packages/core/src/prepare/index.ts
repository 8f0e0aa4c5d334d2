export { type LiveOption, type PrepareOptions, prepare, prepareAsync } from './prepare.ts';
