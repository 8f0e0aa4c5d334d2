export { ensureChromium, launchChromium } from './chromium.ts';
export { serve } from './server.ts';
