// A button that copies the player's result on a daily course, as two lines for a chat.

import { writeDay } from "../courses/course-title.js";
import { h, refill } from "../dom/dom.js";
import { writeTime } from "../engine/engine.js";
import { coursePath, pagePath, publicLink } from "../navigation/links.js";
import { medalRank } from "../player/bests.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { medalName } from "./medals.js";
import { modeName } from "./mode-switch.js";
import { copyMessage, keepSharedLap } from "./share.js";

const MEDAL_EMOJI = ["🥉", "🥈", "🥇", "💎"];

/**
 * The link is to the lap, or to its course while the server lacks the lap. `/daily` would be wrong tomorrow.
 * @param {import("../race/times-to-beat.js").TimesToBeat} toBeat
 * @param {string} date
 */
function copyResult(toBeat, date) {
  const { best, board, boardKey } = toBeat;
  if (!best) return;
  const { assisted } = toBeat.ownKey;
  const row = !assisted && board.own?.time_ms === best.time_ms ? board.own : null;
  const medal = toBeat.medalFor(best.time_ms);
  const parts = [
    t("daily-result", { date: writeDay(date) }),
    `${modeName(boardKey.mode)} ${writeTime(best.time_ms)}`,
    medal && `${MEDAL_EMOJI[medalRank(medal)]} ${medalName(medal)}`,
    assisted && t("assists-mark"),
    row &&
      board.shown &&
      board.shown.total > 1 &&
      t("results-rank", { rank: row.rank, total: board.shown.total }),
  ];
  const { course, mode } = boardKey;
  const path = row ? pagePath("lap", { param: row.run_id }) : coursePath({ course, mode });
  copyMessage([parts.filter(Boolean).join(" · "), publicLink(path)]);
  if (row) keepSharedLap(row.run_id);
}

/**
 * Empty until the player has a time and the course is known to be a day's.
 * @param {import("../race/times-to-beat.js").TimesToBeat} toBeat
 * @param {() => string | null} dateOf asked again whenever `toBeat` changes
 */
export function dailyShare(toBeat, dateOf) {
  const holder = h("div", { class: "stack optional" });
  toBeat.follow(() => {
    const date = dateOf();
    if (!date || !toBeat.best) refill(holder);
    else if (!holder.hasChildNodes())
      holder.append(button(t("daily-copy"), () => copyResult(toBeat, date), { icon: "day" }));
  });
  return holder;
}
