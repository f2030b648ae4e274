// What the player asks of the room in the lobby. A command is kept until the room has answered, so that one
// given while the connection is down, or about to be, is sent again after reconnecting.

const FOR_ONE_RACE = ["ready", "start", "end", "restart"];

/** @param {Server.RoomState} room */
const nextRace = ({ course, mode, round }) => `${course} ${mode} ${round?.starts_at}`;

export class Commands {
  /** Every removal, and the latest of each other type, in the order given. @type {Server.ClientMessage[]} */
  #unanswered = [];

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /** @param {Server.ClientMessage} command */
  send(command) {
    const earlier = command.type === "remove" ? undefined : this.unanswered(command.type);
    this.#unanswered = [...this.#unanswered.filter((each) => each !== earlier), { ...earlier, ...command }];
    this.connection.send(command);
  }

  /**
   * @template {Server.ClientMessage["type"]} Type
   * @param {Type} type
   */
  unanswered(type) {
    const found = this.#unanswered.find((command) => command.type === type);
    return /** @type {(Server.ClientMessage & {type: Type}) | undefined} */ (found);
  }

  /** The room answers every command with `room` or `refused`. */
  answered() {
    this.#unanswered = [];
  }

  /**
   * A command that was meant for the race that the player saw is dropped if that has changed.
   * @param {Server.RoomState} before the connection went down
   * @param {Server.RoomState} after
   */
  sendAgain(before, after) {
    if (nextRace(before) !== nextRace(after))
      this.#unanswered = this.#unanswered.filter(({ type }) => !FOR_ONE_RACE.includes(type));
    for (const command of this.#unanswered) this.connection.send(command);
  }
}
