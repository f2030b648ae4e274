// /grand-prix?cup=: a cup's courses in a row against the medal runners, with the standings between races.
// Each screen is made from what is stored, so a reload, Back or another tab finds the same Grand Prix.

import { campaignWords } from "../courses/course-name.js";
import { h } from "../dom/dom.js";
import { announce, show } from "../dom/screen.js";
import { back } from "../navigation/router.js";
import { playerEvents } from "../network/player.js";
import { GrandPrix } from "../player/grand-prix.js";
import { onChangeElsewhere } from "../storage/storage.js";
import { assistsOffer } from "../widgets/assists-offer.js";
import { backButton, button } from "../widgets/buttons.js";
import { cupProgress } from "../widgets/cup-progress.js";
import { confirmFirst } from "../widgets/dialog.js";
import { modeName } from "../widgets/mode-switch.js";
import { assistsButton } from "../widgets/own-assists.js";
import { t } from "../words/i18n.js";
import { linkedCup } from "./campaign/linked-cup.js";
import { showEnding } from "./grand-prix/ending.js";
import { Heat } from "./grand-prix/heat.js";
import { calendar, placeName, raceTable, standingsTable } from "./grand-prix/standings.js";

/** @param {GrandPrix} prix */
const occasion = ({ cup, mode }) =>
  `${t("prix-of", { cup: campaignWords("cup", cup.id).name })} · ${modeName(mode)}`;

/** @type {(prix: GrandPrix, heading: string) => HTMLElement} */
const header = (prix, heading) =>
  h(
    "header",
    {},
    backButton(),
    h("div", { class: "words" }, h("small", { class: "dim" }, occasion(prix)), h("h1", {}, heading)),
  );

/**
 * How the race that has just ended went, while the runner coasts past the line.
 * @param {GrandPrix} prix
 * @param {string} [note] says so if the lap was assisted
 */
function showRaceResult(prix, note) {
  const { places, last_race, over } = prix.state();
  const heading = t("prix-finished", { place: placeName(places[places.length - 1]) });
  const onward = () => showStandings(prix);
  const panel = h(
    "section",
    { class: "panel" },
    header(prix, heading),
    raceTable(last_race),
    note && h("p", { class: "dim" }, note),
    cupProgress({ course: prix.cup.courses[0].course, mode: prix.mode })?.line,
    button(t(over ? "prix-final" : "prix-standings"), onward, { primary: true, action: "start" }),
  );
  show("prix-result", () => h("div", { class: "page clear centred prix" }, panel), {
    start: onward,
    pause: onward,
  });
  announce(heading);
}

/** @type {(prix: GrandPrix, outcome: import("./grand-prix/heat.js").Outcome, note?: string) => void} */
function afterLap(prix, outcome, note) {
  if (outcome === "scored") showRaceResult(prix, note);
  else showStandings(prix, outcome === "practice");
}

/** @param {GrandPrix} prix */
function askToStartAfresh(prix) {
  confirmFirst(
    { heading: t("prix-afresh"), text: t("prix-afresh_warning"), confirm: t("prix-afresh") },
    () => {
      prix.startAfresh();
      showStandings(prix);
    },
  );
}

/**
 * The points so far, over the next race's start line.
 * @param {GrandPrix} prix
 * @param {boolean} [wasPractice] the last lap did not score
 */
function showStandings(prix, wasPractice = false) {
  const { places, standings, over, points } = prix.state();
  if (over) return showEnding(prix);
  const heat = new Heat(prix.cup.courses[places.length], prix.mode);
  const { name, idea } = campaignWords("course", heat.course.id);
  const start = () => heat.race(prix, (outcome, note) => afterLap(prix, outcome, note));
  heat.lineUp();
  const next = h(
    "section",
    { class: "panel" },
    header(prix, t("prix-race", { race: places.length + 1, of: prix.cup.courses.length, name })),
    calendar(prix.cup, places),
    wasPractice ? h("p", { class: "trouble", role: "alert" }, t("prix-practice")) : h("p", {}, idea),
    assistsOffer(),
    button(t("start"), start, { primary: true, action: "start" }),
    assistsButton(prix.mode),
  );
  const table = h(
    "section",
    { class: "panel" },
    h("h2", {}, t("prix-standings")),
    standingsTable(standings),
    h("small", { class: "dim" }, t("prix-rules", { points: points.join(" · ") })),
    places.length > 0 && button(t("prix-afresh"), () => askToStartAfresh(prix), { icon: "restart" }),
  );
  show("prix", () => h("div", { class: "page clear prix between" }, next, table), { start, pause: back });
}

/** @param {import("../navigation/router.js").Visit} visit */
export function open({ query, signal }) {
  const { cup, mode } = linkedCup("grand-prix", query);
  const prix = new GrandPrix(cup, mode);
  let watching = new AbortController();
  /** Another tab may run a race, and the player may change, which gives the Grand Prix another key. */
  function follow() {
    watching.abort();
    watching = new AbortController();
    onChangeElsewhere(prix.key, follow, watching.signal);
    if (document.body.dataset.screen === "prix") showStandings(prix);
  }
  onChangeElsewhere(prix.key, follow, watching.signal);
  signal.addEventListener("abort", () => watching.abort());
  playerEvents.addEventListener("change", follow, { signal });
  showStandings(prix);
}
