// The service worker. It answers for the files that `build/offline-copy.mjs` lists, and leaves every other request to
// the network: the API, `gridquest.js`, the iframe's page, and whatever else shares the host.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build writes this in. */
declare const OFFLINE_COPY: { readonly release: string; readonly files: PrecacheEntry[] };
/** The types of a worker and of a page cannot be loaded together. */
declare const self: EventTarget & { skipWaiting(): Promise<void>; readonly registration: ServiceWorkerRegistration };

const { release, files } = OFFLINE_COPY;

// A host in the middle of an upload, or a sign-in page, answers with HTML that is not this release's. Refusing it fails
// the whole installation, so the copy that works is kept, and the browser tries again on the next visit.
addPlugins([
  {
    async cacheWillUpdate({ response }) {
      const isPage = response.headers.get('content-type')?.includes('html');
      return response.ok && (!isPage || (await response.clone().text()).includes(release)) ? response : null;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });

// A worker that waited for every tab to close would wait for ever on a phone.
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', () => new BroadcastChannel(self.registration.scope).postMessage(release));
