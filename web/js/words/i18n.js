// The page's words, from the Fluent catalogues in game_core/words/, in the player's language.

import catalogues from "every:catalogue";
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import { followSettings, settings } from "../storage/settings.js";

/** Fluent would round a number to three places and group its digits, with a formatter that is slow to load. */
class NumberAsGiven extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/** `ORDINAL($place)` selects a variant for 1st, 2nd or 3rd. @type {import("@fluent/bundle").FluentFunction} */
const ORDINAL = ([number]) => new FluentNumber(Number(number.valueOf()), Object({ type: "ordinal" }));

/** @type {Map<string, FluentBundle>} */
const bundles = new Map();
let current = "en";

/** @param {string} tag */
function bundleOf(tag) {
  let bundle = bundles.get(tag);
  if (!bundle) {
    bundle = new FluentBundle(tag, { useIsolating: false, functions: { ORDINAL } });
    bundle.addResource(new FluentResource(catalogues[tag]));
    bundles.set(tag, bundle);
  }
  return bundle;
}

/** Take in messages that came with a page's own script. @param {typeof catalogues} more */
export function addWords(more) {
  for (const [tag, text] of Object.entries(more)) catalogues[tag] += text;
  bundles.clear();
}

/**
 * A name in a right-to-left script is isolated, so that it does not reorder the sentence around it.
 * @param {unknown} value
 */
function toVariable(value) {
  if (typeof value === "number") return new NumberAsGiven(value);
  const text = String(value);
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * A message whose key comes from Python, such as an error's. tests/test_strings.py checks those keys.
 * @param {string} key
 * @param {object} [values] for the message's variables
 * @param {string} [tag] of the language
 * @returns {string | undefined} nothing if there is no such message
 */
export function lookUp(key, values = {}, tag = current) {
  const bundle = bundleOf(tag);
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) return undefined;
  const variables = Object.entries(values).map(([name, value]) => [name, toVariable(value)]);
  /** @type {Error[]} */
  const errors = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
  for (const error of errors) console.error(`Message ${key}: ${error.message}`);
  return text;
}

/**
 * The message of this key. `npm run types` checks every key that the argument's type allows.
 * @template {string} Key
 * @param {Key} key
 * @param {object} [values] for the message's variables
 */
export function t(key, values) {
  const text = lookUp(key, values);
  if (text === undefined) console.error(`Missing message: ${key}`);
  return text ?? key;
}

/** The tag of the language in use, such as "ja". */
export const language = () => current;

/** Each language's tag and its own name for itself. @returns {[string, string][]} */
export const languages = () =>
  Object.keys(catalogues).map((tag) => [tag, lookUp("language-name", {}, tag) ?? tag]);

function chooseLanguage() {
  const wanted = [settings.language, ...navigator.languages].filter((tag) => tag !== "auto");
  [current] = negotiateLanguages(wanted, Object.keys(catalogues), {
    strategy: "lookup",
    defaultLocale: "en",
  });
  document.documentElement.lang = current;
}

followSettings(chooseLanguage);
addEventListener("languagechange", chooseLanguage);
