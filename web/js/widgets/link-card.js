// Finds out, without Python, which course the page's address leads to.

import { LASER_RUN, LINK_DIGITS, TIME_ATTACK } from "../generated/constants.js";
import { currentPath, currentQuery } from "../hosting/address.js";
import { t } from "../words/i18n.js";

/** As game_core/courses/link_card.py writes it. */
const CARD = /^(\d{1,3})-(\d{1,3}\.\d{3})?-([a-z-]{0,40})-((?:[0-9A-Za-z]{2}){3,99})/;

/** What a server wrote into its own page. @returns {Server.LinkedCourse | null} */
const courseInPage = () => JSON.parse(document.getElementById("linked-course")?.textContent ?? "null");

/** What the sender's game wrote into the link. @returns {Server.LinkedCourse | null} */
function courseInLink() {
  const [, length, time, campaign_id, digits] = CARD.exec(currentQuery().get("card") ?? "") ?? [];
  if (!digits) return null;
  /** @param {string} digit */
  const thousandths = (digit) => (LINK_DIGITS.indexOf(digit) * 1000) / (LINK_DIGITS.length - 1);
  const fires = currentQuery().get("mode") === LASER_RUN;
  const name = currentPath().startsWith("/r/") ? t("watch-linked") : null;
  return {
    title: null,
    author: null,
    campaign_id,
    date: null,
    length: Number(length),
    mode: fires ? LASER_RUN : TIME_ATTACK,
    fires,
    marks: [],
    to_beat: time ? { time, name } : null,
    shape: (digits.match(/../g) ?? []).map(([x, y]) => [thousandths(x), thousandths(y)]),
  };
}

/** A server's word is preferred, but it does not replay a carried lap for its time. */
export function linkedCourse() {
  const told = courseInPage();
  return told?.to_beat ? told : (courseInLink() ?? told);
}
