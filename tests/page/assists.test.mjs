import assert from "node:assert/strict";
import { test } from "node:test";
import { ANN, BOARD, lap, openTab, settle, storageOf } from "./tab.mjs";

const ASSISTED = { ...BOARD, assisted: true };
const times = (tab) => [BOARD, ASSISTED].map((board) => tab.loadBest(board)?.time_ms);
const sync = (tab) => tab.syncWithServer().then(settle);

/** A tab with no network, which has run a lap and then a faster assisted one. */
async function withBoth(storage) {
  const tab = openTab(storage, { "POST /runs": undefined });
  tab.finishLap({ run: lap(3), time_ms: 4070, assisted: false });
  assert.equal(tab.finishLap({ run: lap(), time_ms: 4020, assisted: true }).newBest, false);
  await settle();
  return tab;
}

test("an assisted lap has its own best and attempts, and keeps its flag in the outbox", async () => {
  const storage = storageOf({ player: ANN });
  const tab = await withBoth(storage);
  assert.deepEqual(times(tab), [4070, 4020]);
  assert.deepEqual(
    [tab.read("attempts", BOARD).times, tab.read("assisted_attempts", BOARD).times],
    [[4070], [4020]],
  );
  // All that an older release's tab would find to send.
  assert.deepEqual(tab.keysStartingWith("players/ann/outbox/").map(tab.load), [lap(3)]);
  const later = openTab(storage);
  await later.sendWaitingLaps();
  assert.deepEqual(
    later.posted.map(({ body }) => body),
    [lap(3), { ...lap(), assisted: true }],
  );
  assert.doesNotMatch(Object.keys(storage).join(), /outbox/);
});

test("a save file and a merge of players keep the two bests apart", async () => {
  const [first, second] = [await withBoth(), openTab()];
  second.addSaved({}, [{ owner: "guest", records: first.makeSaveFile().of_player, own: false }]);
  second.movePlayerData("guest", ANN.id);
  assert.deepEqual([times(second), second.loadBest(ASSISTED).unconfirmed], [[4070, 4020], true]);
});

test("a second device gets an assisted best as one, and the server gets back a lost one as one", async () => {
  const row = { ...ASSISTED, time_ms: 4020, medal: "gold", run_id: "r" };
  const tab = openTab(undefined, {
    "GET /me/bests": () => ({ bests: [], assisted_bests: [row] }),
    "GET /runs/r": () => lap(),
    "POST /runs": () => ({ unranked: "assisted" }),
  });
  await sync(tab);
  assert.deepEqual([times(tab), tab.allBests().unassisted, tab.posted], [[undefined, 4020], [], []]);
  tab.routes["GET /me/bests"] = () => ({ bests: [], assisted_bests: [] });
  await sync(tab);
  assert.deepEqual(
    tab.posted.map(({ body }) => body),
    [{ ...lap(), assisted: true }],
  );
  assert.equal(tab.loadBest(ASSISTED).unconfirmed, false);
});
