// Reads a gamepad's axes as named controls.
//
// Outside the standard layout an axis may be a stick, a pedal or trigger that rests at one end, or a d-pad
// sent as one number (a hat). Browsers do not say which, so it is told from where the axis rests.
//
// Chromium reports an axis as 0 until it has once been near 0. There a pedal looks like a stick until its first
// press, and from then on like a stick that is held at one end.

/** The controls of the first stick, by axis: towards -1, and towards 1. */
const STICK = [
  ["Stick−", "Stick+"],
  ["Stick↑", "Stick↓"],
];
/** A hat's eight positions, evenly spaced from -1 to 1. It rests beyond 1. */
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];
const BEYOND_RANGE = 1.1;
const AT_END = 0.9;
const JITTER = 0.05; // a smaller change than this is not a movement
const FIRM_PUSH = 0.5; // what counts as a press on any axis but the one that steers
const RELEASE_SHARE = 0.7; // of the push that pressed a stick, so that a tremble there is not a stream of presses
const PEDAL_TRAVEL = 0.6; // of the 2 from end to end
const SETTLED_MS = 300; // a pedal is never held at its very middle for so long
const RESTING_MS = 1500; // at an end for so long, an axis that has never sprung back is taken to rest there

export class Axis {
  #moved = false;
  /** The way that the stick is held: -1, 0 or 1. */
  #held = 0;
  #centredSince = Number.POSITIVE_INFINITY;
  #atEndSince = Number.POSITIVE_INFINITY;
  /** Whether it is known to return to its middle when let go. */
  #springsBack;
  /** Whether it has turned out to rest at an end, and so must not steer or move the focus. */
  restsAtEnd = false;
  /** @type {"stick" | "pedal" | "hat"} */
  #kind;

  /**
   * @param {number} index
   * @param {number} first its value when the pad was first seen
   * @param {boolean} standard whether the pad has the standard layout, in which every axis is a stick's
   */
  constructor(index, first, standard) {
    this.index = index;
    this.first = first;
    this.#springsBack = standard;
    this.#kind = !standard && Math.abs(first) > AT_END ? "pedal" : "stick";
  }

  /**
   * @param {number} value
   * @param {number} now
   * @param {number} deadZone
   * @returns {string[]} the controls that this value holds down
   */
  read(value, now, deadZone) {
    this.#learn(value, now);
    if (!this.#moved) return [];
    if (this.#kind === "hat") return HAT[Math.round(((value + 1) / 2) * (HAT.length - 1))]?.split(" ") ?? [];
    if (this.#kind === "pedal")
      return Math.abs(value - this.first) > PEDAL_TRAVEL ? [`Axis${this.index}`] : [];
    const press = this.index === 0 ? deadZone : Math.max(deadZone, FIRM_PUSH);
    const needed = Math.sign(value) === this.#held ? press * RELEASE_SHARE : press;
    this.#held = Math.abs(value) > needed ? Math.sign(value) : 0;
    if (!this.#held) return [];
    const [low, high] = STICK[this.index] ?? [`Axis${this.index}−`, `Axis${this.index}+`];
    return [value < 0 ? low : high];
  }

  /** @param {number} value @param {number} now */
  #learn(value, now) {
    this.#moved ||= Math.abs(value - this.first) > JITTER;
    if (value > BEYOND_RANGE) this.#kind = "hat";
    // A pad shows itself at its first use, so a stick that was being pushed then looks like a pedal.
    this.#centredSince =
      Math.abs(value) < JITTER ? Math.min(this.#centredSince, now) : Number.POSITIVE_INFINITY;
    this.#atEndSince = Math.abs(value) > AT_END ? Math.min(this.#atEndSince, now) : Number.POSITIVE_INFINITY;
    this.#springsBack ||= this.#moved && now - this.#centredSince > SETTLED_MS;
    if (this.#kind === "pedal" && this.#springsBack) this.#kind = "stick";
    const seemsToRest = this.restsAtEnd || now - this.#atEndSince > RESTING_MS;
    this.restsAtEnd = this.#kind === "stick" && !this.#springsBack && seemsToRest;
  }
}
