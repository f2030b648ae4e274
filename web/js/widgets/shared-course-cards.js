// The cards of courses that players have published. Anyone can star one, and an author can edit their own or take it down.

import { asWritten, h } from "../dom/dom.js";
import { toast } from "../dom/toast.js";
import { TIME_ATTACK } from "../generated/constants.js";
import { coursePath } from "../navigation/links.js";
import { apiAsPlayer, currentPlayer } from "../network/player.js";
import { defaultMode } from "../player/default-mode.js";
import { namesAmong } from "../race/player-names.js";
import { Fault } from "../words/fault.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";
import { cardMedals, courseCard } from "./course-card.js";
import { courseFacts, starButton } from "./course-facts.js";
import { confirmFirst } from "./dialog.js";
import { modeName } from "./mode-switch.js";

/**
 * @param {Server.Listed} entry
 * @param {() => void} takenDown
 */
function takeDownButton({ id, title }, takenDown) {
  async function takeDown() {
    await apiAsPlayer("DELETE", "/courses/{course_id}", { path: { course_id: id } }).catch((error) => {
      // Another tab, or a try whose reply was lost, has done it already.
      if (!(error instanceof Fault && error.code === "title_unknown")) throw error;
    });
    toast(t("browse-taken_down"));
    takenDown();
  }
  const heading = t("browse-take_down");
  const words = { heading, text: t("browse-take_down_warning", { title }), confirm: heading };
  const label = t("browse-take_down_named", { title });
  return button(label, () => confirmFirst(words, takeDown), { icon: "bin", bare: true });
}

/**
 * @param {Server.Listed} entry
 * @param {string} author
 * @param {string} mode that the card opens in
 */
function note(entry, author, mode) {
  const { length, players, description } = entry;
  const name = asWritten(author);
  return [
    h("span", {}, t("browse-author"), name, t("browse-figures", { length, players })),
    courseFacts(entry, mode !== TIME_ATTACK && h("span", {}, modeName(mode))),
    description && h("span", { class: "description", dir: "auto", translate: "no" }, description),
  ].flatMap((line) => line || []);
}

/**
 * @param {Server.Listed[]} entries
 * @param {object} list
 * @param {string} list.play the mode that every card opens in, or empty for each course's own
 * @param {import("../player/favourites.js").Favourites} list.favourites
 * @param {(entry: Server.Listed) => void} list.edit
 * @param {() => void} list.takenDown
 */
export function sharedCourseCards(entries, { play, favourites, edit, takenDown }) {
  /** @param {Server.Listed} entry */
  const authorOf = ({ player_id, author }) => ({ player_id, name: author });
  const names = namesAmong(entries.map(authorOf));
  const medalOn = cardMedals();
  return entries.map((entry) => {
    const { id, course, title, scenery, record_ms, medal } = entry;
    const mode = play || entry.mode || defaultMode();
    const own = entry.player_id === currentPlayer()?.id;
    return courseCard({
      href: coursePath({ course, mode }, { t: id, scenery }),
      course,
      title,
      note: note(entry, names.text(authorOf(entry)), mode),
      times: [[t("card-record"), record_ms]],
      ...medalOn(course, mode, medal),
      actions: [
        own &&
          button(t("browse-edit_named", { title }), () => edit(entry), {
            icon: "edit",
            bare: true,
            key: `edit ${id}`,
          }),
        own && takeDownButton(entry, takenDown),
        starButton(favourites, course, t("browse-favourite_named", { title })),
      ],
    });
  });
}
