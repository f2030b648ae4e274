// Takes a browser's records from one page to another that cannot see its storage: from an export to its server,
// or from a frame to a tab. They go after the `#` of the address, which is sent to no server.

import { unpacked } from "./unpack.js";

const MARK = "#carried=";

/**
 * @typedef {object} Handover
 * @property {Record<string, any>} records by their keys in storage
 * @property {string} [receipt] the address at which the sender learns that they have been stored
 */

/**
 * @param {string} page its address
 * @param {Handover} handover
 */
export async function addressWith(page, handover) {
  const packed = new Blob([JSON.stringify(handover)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return new URL(MARK + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), page).href;
}

/**
 * Take the handover out of this page's address. Anyone can write one, so nothing in it is trusted.
 * @returns {Promise<(Handover & {from: string}) | null>} `from` is the sender's origin, if the browser tells it
 */
export async function takeHandover() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(MARK)) return null;
  history.replaceState(null, "", location.origin + pathname + search);
  try {
    const bytes = Uint8Array.from(atob(hash.slice(MARK.length)), (letter) => letter.charCodeAt(0));
    const { records, receipt } = await unpacked(new Response(bytes), "application/json").json();
    const from = document.referrer && new URL(document.referrer).origin;
    // A receipt leads only back to the sender, or our address could disguise a link to anywhere.
    const leadsBack = from.startsWith("http") && String(receipt).startsWith(`${from}/`);
    return { records: { ...records }, from, receipt: leadsBack ? String(receipt) : undefined };
  } catch {
    return null; // it was cut short, and the sender still has its records
  }
}

/** Open another page in this one's place in the history. @param {string} address */
export const leaveFor = (address) => location.replace(address);

/** The present address, for changing a part of it. */
export const ownAddress = () => new URL(location.href);

/** What the game posts to the page around its frame, which cannot otherwise tell that the frame was allowed. */
export const STARTED = "lockline-started";
