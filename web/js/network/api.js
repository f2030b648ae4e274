// Talks to the server. Every way that can go wrong comes back as a Fault with words for the player.

import { apiUrl, hasServer } from "../hosting/site.js";
import { Fault } from "../words/fault.js";

const PATIENCE_MS = 15_000;
const NOT_FOUND = 404; // so that nothing asks again

/**
 * Call a route under /api, named as the schema names it: `api("GET", "/runs/{run_id}", { path: { run_id } })`.
 * The reply is null for "not yet" (202) and "nothing to say" (204).
 */
export const api = /** @type {import("../calls.js").Api} */ (sendUnchecked);

/**
 * `api` without its types, for a wrapper that has them itself.
 * @param {string} method
 * @param {string} route
 * @param {{path?: Record<string, string | number>, query?: object, body?: object, token?: string, keepalive?: boolean}} [call]
 *   `keepalive` lets a small request outlast the page
 */
export async function sendUnchecked(method, route, { path = {}, query = {}, body, token, keepalive } = {}) {
  if (!hasServer) throw new Fault({ code: "no_server" }, NOT_FOUND);
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const url = new URL(apiUrl(filled));
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers(body === undefined ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal, keepalive }).catch(
    () => {
      throw new Fault({ code: "offline" });
    },
  );
  if (reply.status === 202 || reply.status === 204) return null;
  if (reply.ok && reply.headers.get("Content-Type")?.startsWith("text/csv")) return reply.blob();
  const answer = await reply.json().catch(() => null);
  if (reply.ok && answer) return answer;
  // A reply with no code came from a proxy or a captive portal, and says nothing about our request.
  const error = answer?.code ? answer : { code: "unreachable", values: { status: reply.status } };
  throw new Fault(error, reply.status, Number(reply.headers.get("Retry-After")) || 0);
}
