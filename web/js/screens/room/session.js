// What this page knows of its room: the latest news, the inputs of the round, and the player's own lap.

import { h, refill } from "../../dom.js";
import { ask } from "../../engine.js";
import { Fault } from "../../fault.js";
import { toast } from "../../widgets/toast.js";
import { Line } from "./line.js";
import { t } from "./words.js";

/** @typedef {import("../../race/records.js").Contest} Contest */
/** @typedef {{number: number, name: string | null, player_id: string | null, points: number, ready: boolean, role: "racer" | "queued" | "watcher" | "gone", away: boolean}} Member */
/** @typedef {{number: number, place: number, status: "running" | "idle" | "finished" | "retired", time_ms: number | null, gap_ms: number, points: number | null}} Standing */
/** @typedef {Contest & {number: number, starts_at: number, closes_at: number, over: boolean, standings: Standing[]}} Round */
/** @typedef {Contest & {host: number, members: Member[], rounds: number, raced: number, decided: boolean, starts_by: number | null, round: Round | null}} Room */
/** @typedef {[number: number, first: number, buttons: string]} Stretch */

export class Session {
  you = 0;
  /** Why the connection is down, while it is. @type {unknown} */
  trouble = null;
  /** Why it is down for good. @type {Fault | null} */
  ending = null;
  /** @type {import("./lap.js").Lap | null} */
  lap = null;
  /** @type {Room | null} */
  #room = null;
  /** Each racer's buttons in the latest round. @type {Map<number, string>} */
  #heard = new Map();
  #changes = new EventTarget();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.line = new Line(code, {
      hear: (message) => this.#hear(message),
      interrupted: (trouble) => Object.assign(this, { trouble }).changed(),
      ended: (fault) => this.#end(fault),
    });
  }

  get joined() {
    return this.#room !== null;
  }

  /** Only once `joined`. */
  get room() {
    return /** @type {Room} */ (this.#room);
  }

  get me() {
    return this.member(this.you);
  }

  get hosting() {
    return this.room.host === this.you;
  }

  get alone() {
    return this.room.members.every(({ number, role }) => number === this.you || role === "gone");
  }

  /** The round that is being run, if one is. */
  get running() {
    return this.room.round?.over ? null : this.room.round;
  }

  /** Whether anything on a screen is counting down. */
  get timed() {
    return this.joined && Boolean(this.running || this.room.starts_by);
  }

  /** The latest round's racers. Their order gives each a label and a colour. */
  get racers() {
    return (this.room.round?.standings ?? []).map(({ number }) => number).sort((one, other) => one - other);
  }

  /** @returns {Stretch[]} */
  get soFar() {
    return [...this.#heard].map(([number, buttons]) => [number, 0, buttons]);
  }

  /** @param {number} number */
  member(number) {
    return /** @type {Member} */ (this.room.members.find((member) => member.number === number));
  }

  /** @param {number} number */
  standing(number) {
    return this.room.round?.standings.find((standing) => standing.number === number);
  }

  /** A hidden player has a number for a name. @param {number} number */
  nameOf(number) {
    return this.member(number)?.name ?? t("room.unnamed", { number });
  }

  /** Whole seconds until a moment on the room's clock. @param {number} roomMs */
  secondsUntil(roomMs) {
    return Math.max(0, Math.round((this.line.localTime(roomMs) - performance.now()) / 1000));
  }

  changed() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * @param {() => void} listener called now, and after every change
   * @param {AbortSignal} signal
   */
  follow(listener, signal) {
    this.#changes.addEventListener("change", listener, { signal });
    listener();
  }

  /**
   * A part of a screen that keeps itself up to date. Unless it would look different it is left alone,
   * because a button that is replaced under a finger loses its click.
   * @param {() => import("../../dom.js").Child[]} render
   * @param {AbortSignal} signal
   */
  part(render, signal) {
    const holder = h("div", { class: "room-part" });
    let shown = "";
    this.follow(() => {
      const fresh = h("div", {}, ...render());
      if (fresh.innerHTML === shown) return;
      shown = fresh.innerHTML;
      refill(holder, ...fresh.childNodes);
    }, signal);
    return holder;
  }

  /** To someone who was in it, a room that is not there has closed. @param {Fault} fault */
  #end(fault) {
    this.ending = this.joined && fault.code === "room_unknown" ? new Fault({ code: "room_closed" }) : fault;
    this.trouble = null;
    this.changed();
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "inputs") return this.#hearInputs(message.round, message.inputs);
    if (message.type === "refused") return toast(new Fault(message).message);
    if (message.room && message.room.round?.starts_at !== this.#room?.round?.starts_at) this.#heard.clear();
    if (message.room) this.#room = message.room;
    if (message.standings && this.running) this.running.standings = message.standings;
    if (message.type === "welcome") {
      Object.assign(this, { code: message.code, you: message.you, trouble: null });
      this.#hearInputs(this.running?.starts_at, message.inputs);
      this.lap?.sendAgain();
    }
    this.changed();
  }

  /**
   * @param {number | undefined} round
   * @param {Stretch[]} inputs
   */
  #hearInputs(round, inputs) {
    for (const [number, first, buttons] of inputs) {
      const before = this.#heard.get(number) ?? "";
      this.#heard.set(number, before + buttons.slice(before.length - first));
    }
    if (round) ask("live.hear", { starts_at: round, inputs });
  }
}
