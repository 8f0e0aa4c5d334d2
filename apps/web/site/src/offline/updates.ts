// Installs the service worker, and moves an open page to a new release at a moment when that costs nothing.

/** Milliseconds between looks for a new release, besides those at each load and each return to the page. */
const UPDATE_CHECK = 3_600_000;
const GONE = [404, 410];

const folder = new URL('.', location.href).href;
const workerUrl = `${folder}gridquest-offline.js`;
const release = document.querySelector<HTMLMetaElement>('meta[name=release]')?.content;
let isOutdated = false;
let isInUse = false;
let isSaved = () => true;

/**
 * Other pages are renewed only if they have not been touched. One that saves all it shows may also be renewed whenever
 * the person leaves it or comes back.
 */
export function renewBetweenVisits(isAllSaved: () => boolean): void {
  isSaved = isAllSaved;
  document.addEventListener('visibilitychange', () => {
    isInUse = false;
    renew();
  });
}

function renew(): void {
  if (isOutdated && !isInUse && isSaved()) location.reload();
}

async function update(): Promise<void> {
  const existing = await navigator.serviceWorker.getRegistration(folder);
  if (existing?.scope !== folder) return void (await navigator.serviceWorker.register(workerUrl));
  // A folder can have only one worker, and this one may be the host's own.
  if ((existing.active ?? existing.installing ?? existing.waiting)?.scriptURL !== workerUrl) return;
  await existing.update().catch(async () => {
    // Browsers keep a worker whose site has been taken down, and it would hide whatever is there now.
    if (GONE.includes((await fetch(workerUrl, { cache: 'no-store' })).status)) await existing.unregister();
  });
}

/** This fails offline, without HTTPS and where storage is refused. The page works as it is in each case. */
function tryUpdate(): void {
  update().catch(() => undefined);
}

// The development server has no release, and a page in another site's frame should store nothing there.
if (release && window.top === window) {
  new BroadcastChannel(folder).addEventListener('message', ({ data }) => {
    isOutdated = data !== release;
    renew();
  });
  for (const type of ['pointerdown', 'keydown', 'click', 'drop']) addEventListener(type, () => (isInUse = true), true);
  // The parts of an outdated page that it has not yet loaded are gone.
  addEventListener('vite:preloadError', () => isOutdated && isSaved() && location.reload());
  addEventListener('load', tryUpdate);
  document.addEventListener('visibilitychange', () => document.hidden || tryUpdate());
  setInterval(tryUpdate, UPDATE_CHECK);
}
