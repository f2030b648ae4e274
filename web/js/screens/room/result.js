// How the player's lap went: its time, its place in the round, and its rank on the course's board.

import { h } from "../../dom/dom.js";
import { announce } from "../../dom/screen.js";
import { writeTime } from "../../engine/engine.js";
import { explain } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { winnersText } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {import("./lap.js").Lap} lap */
function onTheBoard({ finish, result, session }) {
  if (finish?.practice && finish.practice !== "part_lap") return t(`results-${finish.practice}`);
  if (!result?.delivery) return t("results-sending");
  const { receipt, waiting, refused } = result.delivery;
  if (!receipt)
    return t(refused ? "results-refused" : "results-waiting", { cause: explain(refused ?? waiting) });
  if (receipt.unranked) return t(`results-unranked_${receipt.unranked}`, receipt);
  if ((session.running && !session.ending) || receipt.total === 1) return t("room-on_the_board");
  // The rank is that of the player's best lap, which may be another.
  if (receipt.best_ms && receipt.best_ms !== receipt.time_ms)
    return t("room-best_lap_rank", { ...receipt, time: writeTime(receipt.best_ms) });
  return t(result.newBest ? "room-new_best_rank" : "room-board_rank", receipt);
}

/** @param {Session} session */
function inTheRound({ room, lap, you, racers }) {
  const round = room.round?.starts_at === lap?.round ? room.round : null;
  const standing = round?.standings.find(({ number }) => number === you);
  if (lap?.calledOff) return t("room-called_off");
  if (round?.warm_up) return t("room-warm_up_lap");
  if (standing?.status !== "finished") return t(lap?.inRunningRound ? "room-finished" : "room-too_late");
  return t("room-placed", { place: t("room-place", { place: standing.place }), racers: racers.length });
}

/** How the lap did against the round's medal runners, if it had them. @param {Session} session */
function amongMedalRunners({ room: { round }, lap, medalField }) {
  const runners = round && round.starts_at === lap?.round ? medalField.runners(round) : [];
  if (!runners.length) return null;
  const beaten = runners.filter(({ time_ms }) => lap?.finish && lap.finish.time_ms <= time_ms).length;
  return h("p", {}, t("room-runners_beaten", { beaten, runners: runners.length }));
}

/** @param {Session} session */
export function lapResult(session) {
  const { lap } = session;
  if (!lap?.finish) return null;
  const { time_ms } = lap.finish;
  return h(
    "div",
    { class: "room-result" },
    h("p", { class: "time result", "data-time-ms": time_ms }, writeTime(time_ms)),
    h("p", { class: "verdict record" }, inTheRound(session)),
    amongMedalRunners(session),
    h("p", { class: "dim" }, onTheBoard(lap)),
  );
}

/**
 * Tell screen readers of the lap, and of the match's winner, as each becomes known.
 * @param {Session} session
 */
export function announceResults(session) {
  let said = "";
  session.follow(() => {
    const finish = session.lap?.finish;
    const lap = finish
      ? `${t("results-announce", { time: writeTime(finish.time_ms) })} ${inTheRound(session)}.`
      : "";
    const text = `${lap} ${winnersText(session.room.winners, session.names)}`;
    if (text !== said) announce(text);
    said = text;
  });
}
