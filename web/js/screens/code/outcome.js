// What a run came to: its time and medal with a button that posts it, or its error.

import { h, refill } from "../../dom/dom.js";
import { ask, writeTime } from "../../engine/engine.js";
import { hasServer } from "../../hosting/site.js";
import { postLap } from "../../network/outbox.js";
import { currentPlayer } from "../../network/player.js";
import { button } from "../../widgets/buttons.js";
import { medalBadge, medalName } from "../../widgets/medals.js";
import { copyLapLink } from "../../widgets/share.js";
import { explain, Fault } from "../../words/fault.js";
import { t } from "../../words/i18n.js";
import { eventLines } from "../course/event-outcome.js";

/** @param {import("./sandbox-reports.js").Failure} failure */
export function failureWords({ code, values, line, tick }) {
  const where = [line && t("code-line", { line }), tick !== null && t("code-tick", { tick })].filter(Boolean);
  const words = new Fault({ code, values }).message;
  return h("p", { class: "trouble" }, where.length > 0 && h("strong", {}, `${where.join(" · ")}: `), words);
}

/** The medal that a time would win, and how far it is from the next. @type {(time_ms: number, medals: Server.MedalTimes | null) => import("../../dom/dom.js").Child[]} */
export function medalOf(time_ms, medals) {
  if (!medals) return [];
  const next = /** @type {"gold" | null} */ (ask("medals.next_up", { best_ms: time_ms, held: null, medals }));
  const gap =
    next && t("results-to_medal", { gap: writeTime(time_ms - medals[next]), medal: medalName(next) });
  return [medalBadge(ask("medals.won", { time_ms, medals })), h("small", {}, gap)];
}

/** @param {import("../../network/outbox.js").Delivery} delivery */
function postedWords({ receipt, refused, waiting }) {
  if (!receipt)
    return t(refused ? "results-refused" : "results-waiting", { cause: explain(refused ?? waiting) });
  if (!receipt.program) return t("code-posted_by_hand");
  if (receipt.unranked === "copy" || receipt.unranked === "hidden")
    return t(`code-posted_${receipt.unranked}`);
  return t(receipt.time_ms === receipt.best_ms ? "code-posted" : "code-posted_slower", receipt);
}

/**
 * A whole lap's time, and the button that sends it to the programs' board. It is never the player's own best.
 * @type {(lap: Game.Run, time_ms: number, medal: HTMLElement) => HTMLElement[]}
 */
export function lapOutcome(lap, time_ms, medal) {
  const news = h("div", { class: "stack tight optional" });
  /** @param {import("../../network/outbox.js").Delivery} delivery */
  function report(delivery) {
    const { receipt } = delivery;
    const share =
      receipt && button(t("link-lap"), () => copyLapLink(lap, receipt.id), { icon: "link", bare: true });
    const words = h("p", { class: "words", "data-posted": Boolean(receipt) }, postedWords(delivery));
    refill(news, h("div", { class: "line" }, words, share), ...eventLines(receipt, currentPlayer()?.id));
  }
  function post() {
    if (news.hasChildNodes()) return;
    send.setAttribute("aria-disabled", "true");
    refill(news, t("results-sending"));
    postLap({ ...lap, program: true }, report);
  }
  const send = button(t("code-post"), post, { icon: "publish", key: "post" });
  const time = h("strong", { class: "time", "data-time-ms": time_ms }, writeTime(time_ms));
  return [h("div", { class: "line" }, time, medal, hasServer && send), news];
}
