// The WebSocket to a room. It connects again by itself for as long as that can help, and keeps the room's time.

import { Fault } from "../../fault.js";
import { apiAsPlayer, ensurePlayer } from "../../network/player.js";

const QUIET_MS = 6000; // the room pings every second
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const CLOCK_SAMPLES = 8;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} hear
 * @property {(cause: unknown) => void} interrupted the connection is down, and will be tried again
 * @property {(fault: Fault) => void} ended
 */

export class Line {
  /** Whether the room has let us in over the present socket. */
  open = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #closed = false;
  /** The room's clock less ours, as each recent message had it. @type {number[]} */
  #offsets = [];
  #delay = 0;

  /**
   * @param {string} code as it was typed
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.listener = listener;
    this.#connect();
  }

  /**
   * When a moment on the room's clock falls on the page's. The least delayed message knows best.
   * @param {number} roomMs
   */
  localTime(roomMs) {
    return roomMs - Math.max(...this.#offsets) - this.#delay;
  }

  /** @param {{type: string} & Record<string, unknown>} message it is let fall if the connection is down */
  send(message) {
    if (this.open && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#closed = true;
    this.#hangUp();
  }

  async #connect() {
    const player = await ensurePlayer().catch((error) => this.#retry(error));
    if (!player || this.#closed) return;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/rooms/socket`);
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", room: this.code, token: player.token }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#retry(new Fault({ code: "offline" }));
    this.#socket = socket;
    this.#expectNews();
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "dropped") return this.#dropped(new Fault(message), message.retry);
    this.#expectNews();
    if (message.type === "welcome") {
      this.open = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#offsets = []; // it may be another machine's clock now
    }
    if (message.now)
      this.#offsets = [message.now - performance.now(), ...this.#offsets].slice(0, CLOCK_SAMPLES);
    if (message.type !== "ping") return this.listener.hear(message);
    this.#delay = message.delay;
    this.send({ type: "pong", now: message.now });
  }

  /**
   * @param {Fault} fault
   * @param {boolean} retry
   */
  #dropped(fault, retry) {
    if (fault.code === "token_unknown") {
      // Any call as the player makes a new one of them. If it fails, the next attempt is refused again.
      apiAsPlayer("GET", "/me").catch(() => {});
      this.#retry(new Fault({ code: "offline" }));
    } else if (retry) {
      this.#retry(fault, Number(fault.values.seconds ?? 0) * 1000);
    } else {
      this.close();
      this.listener.ended(fault);
    }
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(new Fault({ code: "offline" })), QUIET_MS);
  }

  /**
   * The wait is spread, so that a server's players do not all come back in the same instant.
   * @param {unknown} cause
   */
  #retry(cause, atLeastMs = 0) {
    this.#hangUp();
    if (this.#closed) return;
    this.#timer = window.setTimeout(
      () => this.#connect(),
      atLeastMs + this.#retryMs * (0.5 + Math.random() / 2),
    );
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.listener.interrupted(cause);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.open = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
