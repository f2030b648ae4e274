import assert from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOARD, lap, openTab, settle, storageOf } from "./tab.mjs";

const serverHolds = (time_ms, medal = null) => ({
  "GET /me/bests": () => ({ bests: [{ ...BOARD, time_ms, medal, run_id: "r" }], assisted_bests: [] }),
  "GET /runs/r": () => lap(),
});
const sync = (tab) => tab.syncWithServer().then(settle);

test("a best from another device is downloaded with its medal", async () => {
  const tab = openTab(undefined, serverHolds(4020, "gold"));
  tab.keepLap(lap(3));
  await sync(tab);
  const { time_ms, inputs, medal } = tab.loadBest(BOARD);
  assert.deepEqual([time_ms, inputs, medal, tab.posted], [4020, lap().inputs, "gold", []]);
});

for (const [which, receipt, times] of [
  ["keeps losing is sent each time", {}, 2],
  ["does not rank is sent once", { unranked: true }, 1],
])
  test(`a best that the server ${which}`, async () => {
    const tab = openTab(undefined, { "POST /runs": () => receipt });
    tab.keepLap(lap());
    await sync(tab);
    await sync(tab);
    assert.deepEqual(tab.posted, Array(times).fill({ token: ANN.token, body: lap() }));
  });

test("another player's lap from a file is not posted, even by a newcomer, until the server vouches for it", async () => {
  const theirs = openTab();
  theirs.keepLap(lap());
  const tab = openTab(storageOf());
  tab.addSaved({}, [{ owner: tab.currentOwner(), records: theirs.makeSaveFile().of_player, own: false }]);
  await sync(tab);
  assert.deepEqual([tab.currentOwner(), tab.loadBest(BOARD).unconfirmed, tab.posted], ["guest", true, []]);
  Object.assign(tab.routes, serverHolds(4020, "silver"));
  await sync(tab);
  assert.deepEqual([tab.loadBest(BOARD).unconfirmed, tab.loadBest(BOARD).medal], [false, "silver"]);
});

test("an answer that comes after its player has signed out is nobody's", async () => {
  const tab = openTab();
  tab.routes["GET /me/bests"] = () => {
    tab.signOut();
    return serverHolds(4020)["GET /me/bests"]();
  };
  await sync(tab);
  assert.deepEqual(tab.keysStartingWith("players/"), []);
});

test("a player whose record is damaged comes back by the cookie", async () => {
  const tab = openTab(storageOf({ player: { id: 7 } }), { "POST /session": () => ANN });
  await sync(tab);
  assert.equal(tab.currentOwner(), "ann");
});
