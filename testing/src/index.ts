export { ensureChromium, launchChromium } from './chromium.ts';
export { ensureBubblewrap } from './programs.ts';
export { serve } from './server.ts';
