// Registers the service worker that keeps the game playable without a network.

import { rootUrl } from "../hosting/site.js";

/** Call once the game is playable, so that storing it never competes with the first download. */
export async function enableOffline() {
  try {
    const { active, waiting } = await navigator.serviceWorker.register(`${rootUrl}sw.js`);
    for (const worker of [active, waiting]) worker?.postMessage("store what is missing");
  } catch {
    // Browsers offer service workers only over HTTPS and on localhost, and refuse them when storage is blocked
    // or a file host sends the script as plain text. The game then simply needs the network.
  }
}
