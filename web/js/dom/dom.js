// Builds elements. Strings only ever become text nodes, so nothing that a player wrote can become markup.

import { addressOf, NO_PAGE } from "../hosting/address.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Attributes} attributes a function listens (`onclick`); `--name` is for the style sheet; null and false leave an attribute out
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (name === "href" && String(value).startsWith("/")) linkTo(node, String(value));
    else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
    else if (value !== null && value !== undefined && value !== false) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  node.append(...present(children));
  return node;
}

/**
 * @param {Element} link
 * @param {string} path of one of the game's pages
 */
function linkTo(link, path) {
  if (path === NO_PAGE) link.setAttribute("hidden", "");
  else link.setAttribute("href", addressOf(path));
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) =>
    child || child === 0 ? [child instanceof Node ? child : String(child)] : [],
  );
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A name or a title, which keeps its own direction and is never translated. @param {Child[]} text */
export const asWritten = (...text) => h("bdi", { translate: "no" }, ...text);

/**
 * Replace what a container holds. Focus stays on the control with the same `data-key`.
 * @template {Element} E
 * @param {E} container
 * @param {Child[]} children
 */
export function refill(container, ...children) {
  const key = container.querySelector(":focus")?.getAttribute("data-key");
  container.replaceChildren(...present(children));
  const successor = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  return container;
}

/** The same text again would drop a selection. @type {(node: Node, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Sets `--turn`, by which a list's items arrive one after another. @param {HTMLElement} list */
export function inTurn(list) {
  for (const [turn, item] of list.querySelectorAll("li").entries())
    item.style.setProperty("--turn", String(turn));
  return list;
}

/** @param {string} id of an element in index.html */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
