// What this page knows of its room: its latest state, the inputs of the round, and the player's own lap.

import { Followed } from "../../dom/followed.js";
import { toast } from "../../dom/toast.js";
import { ask } from "../../engine/engine.js";
import { entryValue } from "../../navigation/history-entry.js";
import { Fault } from "../../words/fault.js";
import { Commands } from "./commands.js";
import { Connection } from "./connection.js";
import { MedalField } from "./medal-field.js";
import { memberNames } from "./text.js";

export class Session extends Followed {
  you = 0;
  /** Why the connection is down, while it is. @type {unknown} */
  interruption = null;
  /** Why the connection has ended for good. @type {Fault | null} */
  ending = null;
  /** @type {import("./lap.js").Lap | null} */
  lap = null;
  names = memberNames([]);
  /** @type {Server.RoomState | null} */
  #room = null;
  /** Each racer's buttons in the latest round. @type {Map<number, string>} */
  #buttons = new Map();
  /** The racers whose inputs the room sends, in a round too large for all. @type {number[] | null} */
  nearby = null;
  /** The racer whom a spectator is behind. @type {Server.Follow | null} */
  #camera = null;
  #left = false;
  /** Kept in the history entry, so unlike `joined` it outlasts a reload. */
  #joinedBefore = entryValue("joined");

  /**
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(code, signal) {
    super();
    this.code = code;
    this.medalField = new MedalField(() => this.changed(), signal);
    this.connection = new Connection(code, {
      received: (message) => this.#receive(message),
      interrupted: (interruption) => Object.assign(this, { interruption }).changed(),
      ended: (fault) => this.#end(fault),
    });
    this.commands = new Commands(this.connection);
  }

  get joined() {
    return this.#room !== null;
  }

  /** Only once `joined`. */
  get room() {
    return /** @type {Server.RoomState} */ (this.#room);
  }

  get me() {
    return this.member(this.you);
  }

  get hosting() {
    return this.room.host === this.you;
  }

  /** An event's final is raced once, so after it the host has nothing to choose or start. */
  get finalIsOver() {
    return this.room.host_starts && this.room.decided;
  }

  get mayChoose() {
    return this.hosting && !this.finalIsOver;
  }

  get alone() {
    return this.room.members.every(({ number, role }) => number === this.you || role === "gone");
  }

  /** The round that is being run, if one is. */
  get running() {
    return this.room.round?.over ? null : this.room.round;
  }

  /** Whether the player has a lap still to run in the round that is being run. */
  get expected() {
    return Boolean(this.running) && ["running", "idle"].includes(this.standing(this.you)?.status ?? "");
  }

  /** The latest round's racers. Their order gives each a label and a colour. */
  get racers() {
    return (this.room.round?.standings ?? []).map(({ number }) => number).sort((one, other) => one - other);
  }

  /** @returns {Server.InputRange[]} */
  get soFar() {
    return [...this.#buttons].map(([number, buttons]) => [number, 0, buttons]);
  }

  /** What to keep for the player when they go to another page, if anything. */
  get placeToKeep() {
    return this.#left || this.ending ? null : { code: this.code, round: this.room.round?.starts_at ?? 0 };
  }

  leave() {
    this.#left = true;
    this.connection.send({ type: "leave" });
    this.connection.close();
  }

  /** @param {number} number */
  member(number) {
    return /** @type {Server.MemberState} */ (this.room.members.find((member) => member.number === number));
  }

  /** @param {number} number */
  standing(number) {
    return this.room.round?.standings.find((standing) => standing.number === number);
  }

  /** Whole seconds until a moment on the room's clock. @param {number} roomMs */
  secondsUntil(roomMs) {
    return Math.max(0, Math.round((this.connection.localTime(roomMs) - performance.now()) / 1000));
  }

  /** @param {Server.ClientMessage} command */
  send(command) {
    this.commands.send(command);
    this.changed();
  }

  /** @param {number} number a racer to watch */
  turnCamera(number) {
    ask("live.follow", { number });
    this.#camera = { type: "follow", round: this.room.round?.starts_at ?? 0, number };
    this.connection.send(this.#camera);
  }

  /** An unknown room is reported as closed to a player who has been in it, as their code is right. @param {Fault} fault */
  #end(fault) {
    const closed = fault.code === "room_unknown" && this.#joinedBefore.get();
    this.ending = closed ? new Fault({ code: "room_closed" }) : fault;
    this.interruption = null;
    this.changed();
  }

  /** @param {Server.ServerMessage} message */
  #receive(message) {
    if (message.type === "inputs") return this.#addInputs(message.round, message.inputs);
    if (message.type === "nearby") return this.#setNearby(message);
    if (message.type === "ping") return this.lap?.keepUpWhileHidden();
    if (message.type === "room" || message.type === "refused") this.commands.answered();
    if (message.type === "refused") toast(new Fault(message).message);
    if (message.type === "room") this.#setRoom(message.room);
    if (message.type === "welcome") this.#welcome(message);
    if (message.type === "standings" && this.running) {
      this.running.standings = message.standings;
      this.room.ranking = message.ranking;
    }
    this.changed();
  }

  /** @param {Server.Welcome} message */
  #welcome({ code, you, room, inputs }) {
    if (this.#room) this.commands.sendAgain(this.#room, room);
    this.#setRoom(room);
    Object.assign(this, { code, you, interruption: null });
    this.#joinedBefore.set(true);
    if (this.running) this.#addInputs(this.running.starts_at, inputs);
    this.lap?.sendAgain();
    if (this.#camera) this.connection.send(this.#camera);
  }

  /** @param {Server.Nearby} message */
  #setNearby({ round, racers }) {
    this.nearby = racers;
    ask("live.show_only", { starts_at: round, racers });
  }

  /** @param {Server.RoomState} room */
  #setRoom(room) {
    if (room.round?.starts_at !== this.#room?.round?.starts_at) {
      this.#buttons.clear();
      this.nearby = null;
    }
    if (!room.round && this.#room && this.lap?.inRunningRound) this.lap.calledOff = true;
    this.#room = room;
    this.names = memberNames(room.members);
  }

  /**
   * @param {number} round its `starts_at`
   * @param {Server.InputRange[]} inputs
   */
  #addInputs(round, inputs) {
    for (const [number, first, buttons] of inputs) {
      const before = this.#buttons.get(number) ?? "";
      this.#buttons.set(number, before + buttons.slice(before.length - first));
    }
    ask("live.add_inputs", { starts_at: round, inputs });
  }
}
