// Reads the lines that game_core/driver/reporting.py writes. A driver can forge them, so each is checked.

import { BUTTON_BITS, DRIVER_LIMITS } from "../../generated/constants.js";
import { lookUp } from "../../words/i18n.js";

/**
 * @typedef {{code: string, values: Record<string, string | number>, line: number | null, tick: number | null}} Failure
 * @typedef {{inputs: [number, number][], prints: {tick: number, text: string}[], error: Failure | null}} Outcome
 */

const ALL_BUTTONS = Object.values(BUTTON_BITS).reduce((/** @type {number} */ all, bit) => all | bit, 0);
const VALUES = ["name", "detail", "value", "seconds", "limit"];

/**
 * @param {unknown} value
 * @param {number} most
 * @returns {value is number}
 */
const isUpTo = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** @type {(code: string, values?: Failure["values"]) => Failure} */
export const failure = (code, values = {}) => ({ code, values, line: null, tick: null });

export class Reports {
  /** @type {Outcome["inputs"]} */
  #inputs = [];
  /** @type {Outcome["prints"]} */
  #prints = [];
  #ticks = 0;
  #printed = 0;
  #partLine = "";
  #ended = false;
  #onEnd;

  /** @param {(outcome: Outcome) => void} onEnd */
  constructor(onEnd) {
    this.#onEnd = onEnd;
  }

  /** @param {string} text */
  read(text) {
    const lines = text.split("\n");
    lines[0] = this.#partLine + lines[0];
    this.#partLine = lines.pop() ?? "";
    try {
      for (const line of lines) if (!this.#ended) this.#take(JSON.parse(line));
    } catch {
      this.end(failure("driver_crashed"));
    }
  }

  /** @param {Failure | null} error */
  end(error) {
    if (this.#ended) return;
    this.#ended = true;
    this.#onEnd({ inputs: this.#inputs, prints: this.#prints, error });
  }

  /** @param {unknown} report */
  #take(report) {
    if (report === null) this.end(null);
    else if (isUpTo(report, ALL_BUTTONS) && this.#ticks < DRIVER_LIMITS.ticks) this.#press(report);
    else if (typeof report === "string") this.#print(report);
    else this.end(this.#checked(Object(report)));
  }

  /** @param {number} buttons */
  #press(buttons) {
    const last = this.#inputs.at(-1);
    if (last?.[0] === buttons) last[1]++;
    else this.#inputs.push([buttons, 1]);
    this.#ticks++;
  }

  /** @param {string} text */
  #print(text) {
    if (!text) return;
    this.#printed += [...text].length;
    if (this.#printed > DRIVER_LIMITS.printed || this.#prints.at(-1)?.tick === this.#ticks)
      throw new RangeError();
    this.#prints.push({ tick: this.#ticks, text });
  }

  /** @param {Record<string, any>} report @returns {Failure} */
  #checked({ code, values: given, line, tick }) {
    const values = Object.fromEntries(
      VALUES.map((name) => [name, String(given[name] ?? "").slice(0, DRIVER_LIMITS.detail)]),
    );
    if (!code.startsWith("driver_") || !lookUp(`error-${code}`, values)) throw new RangeError();
    return {
      code,
      values,
      line: isUpTo(line, 1e6) && line ? line : null,
      tick: tick === null ? null : this.#ticks,
    };
  }
}
