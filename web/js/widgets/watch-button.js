// A button that opens a lap's replay, and so its clip, whether or not the server has the lap.

import { currentQuery } from "../hosting/address.js";
import { currentPlayer } from "../network/player.js";
import { ownLook } from "../player/wardrobe.js";
import { watchLap } from "../race/run-files.js";
import { t } from "../words/i18n.js";
import { button } from "./buttons.js";

/**
 * @param {Game.Run} run one of the player's own, on the course that the present page shows
 * @param {() => string | undefined} idOf the server's id for it, once it has one
 */
export function watchButton(run, idOf) {
  function watch() {
    const shown = currentQuery();
    const query = { t: shown.get("t"), scenery: shown.get("scenery") };
    const player = currentPlayer();
    const name = player?.name ?? t("watch-own");
    const lap = { ...run, id: idOf(), name, player_id: player?.id, look: ownLook() };
    watchLap(lap, query);
  }
  return button(t("watch-open"), watch, { icon: "clip" });
}
