export { openFirefox } from './firefox.ts';
export type { Tab } from './tab.ts';
export { openWebKit } from './webkit.ts';
