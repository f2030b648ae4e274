// Registers the service worker that keeps the game playable without a network.

import { rootUrl } from "../hosting/site.js";

/** Call once the game is playable, so that storing it never competes with the first download. */
export async function enableOffline() {
  try {
    const { active, waiting } = await navigator.serviceWorker.register(`${rootUrl}sw.js`);
    for (const worker of [active, waiting]) worker?.postMessage("store what is missing");
    if (!navigator.serviceWorker.controller) reportDownloads(await navigator.serviceWorker.ready);
  } catch {
    // Browsers offer service workers only over HTTPS and on localhost, and refuse them when storage is blocked
    // or a file host sends the script as plain text. The game then simply needs the network.
  }
}

/**
 * On a first visit, files that are stored on demand may be asked for before the worker is there to see it.
 * @param {ServiceWorkerRegistration} registration
 */
function reportDownloads({ active }) {
  const observer = new PerformanceObserver((downloads) => {
    active?.postMessage({ used: downloads.getEntries().map(({ name }) => name) });
  });
  observer.observe({ type: "resource", buffered: true });
}
