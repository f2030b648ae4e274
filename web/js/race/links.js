// The addresses that players send each other.

export const MODES = ["time-attack", "laser-run"];

/**
 * @param {{course: string, mode?: string, rules?: number | string | null}} contest
 * @param {Record<string, string | null | undefined>} [more] such as `t`, a stored title, or `ghost`, a lap
 */
export function coursePath({ course, mode, rules }, more = {}) {
  const values = { mode: mode === MODES[0] ? null : mode, rules, ...more };
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  return `/c/${course}${query.size ? `?${query}` : ""}`;
}

/** @param {string} id */
export const lapPath = (id) => `/r/${encodeURIComponent(id)}`;

/** @param {string} id */
export const playerPath = (id) => `/p/${encodeURIComponent(id)}`;

/**
 * A link for someone else. A server with a public URL names it in the page, as its host may be on localhost.
 * @param {string} path
 */
export function publicLink(path) {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return new URL(path, canonical ?? location.origin).href;
}
