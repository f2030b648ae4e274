import assert from "node:assert/strict";
import { test } from "node:test";
import { RECORD_KEYS } from "../../web/js/generated/constants.js";
import { ANN, BOARD, lap, openTab, refusal, storageOf } from "./tab.mjs";

const BEST = { time_ms: 4020, inputs: lap().inputs, sectors: [4020], medal: null, unconfirmed: false };
const BEST_KEY = "best/time-attack/1/5555";

test("text that is not JSON reads as a missing record does, whatever the record", () => {
  const parts = { ...BOARD, lap: 1, cup: "c", event: "e", draft: 1, origin: "https://a.example" };
  for (const name of Object.keys(RECORD_KEYS)) {
    const storage = storageOf();
    const missing = openTab(storage).read(name, parts);
    storage[`lockline.1.${openTab(storage).recordKey(name, parts)}`] = '{"cut sho';
    assert.deepEqual(openTab(storage).read(name, parts), missing, name);
  }
});

test("a setting that is not shaped like its default gives way to it, and the others stay", () => {
  const { DEFAULTS } = openTab();
  for (const junk of [null, 7, "x", [1], { left: 1 }, -1]) {
    const damaged = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, junk]));
    const { settings } = openTab(storageOf({ settings: { ...damaged, muted: true } }));
    const free = { language: junk === "x" ? "x" : "auto", motion: junk === "x" ? "x" : "auto" };
    const emptied = Array.isArray(junk) && { standingGhosts: [] };
    assert.deepEqual(settings, { ...DEFAULTS, ...free, ...emptied, muted: true });
    assert.deepEqual(openTab(storageOf({ settings: junk })).settings, DEFAULTS);
  }
});

test("bindings from before there were stations keep their controls, and the station takes a free one", () => {
  const before = { keys: { fire: ["KeyM"], lift: ["KeyN"] }, pad: { restart: ["Back"] } };
  const { keys, pad } = openTab(storageOf({ settings: before })).settings;
  assert.deepEqual([keys.fire, keys.lift, keys.station], [["KeyM"], ["KeyN"], ["KeyB"]]);
  assert.deepEqual([pad.restart, pad.station], [["Back"], ["LB"]]);
  const untouched = openTab(storageOf({ settings: { keys: { fire: ["Space"] } } })).settings;
  assert.deepEqual(untouched.keys.station, ["KeyM"]);
});

test("0.1's ghosts are read with the kinds that came later", () => {
  const { settings } = openTab(storageOf({ settings: { ghosts: ["pace"] } }));
  assert.deepEqual(settings.standingGhosts, ["pace", "author", "medal"]);
});

test("with storage full, a record lasts as long as the page, which is told", () => {
  const storage = storageOf({ player: ANN });
  Object.getPrototypeOf(storage).room = 1;
  const tab = openTab(storage);
  tab.storageEvents.addEventListener("trouble", () => tab.shown.push("trouble"));
  assert.equal(tab.write("best", BOARD, BEST), false);
  assert.deepEqual([tab.loadBest(BOARD), tab.shown], [BEST, ["trouble"]]);
  assert.equal(openTab(storage).loadBest(BOARD), null);
});

test("a tab reads what another has written since", () => {
  const storage = storageOf({ player: ANN });
  const [one, other] = [openTab(storage), openTab(storage)];
  one.keepLap(lap(3));
  assert.equal(other.loadBest(BOARD).time_ms, 4070);
  one.keepLap(lap());
  assert.equal(other.loadBest(BOARD).time_ms, 4020);
});

test("a player is moved whole even when storage has no room for a copy", () => {
  const storage = storageOf({ [`players/guest/${BEST_KEY}`]: BEST, "players/guest/late-lap/e": 4020 });
  Object.getPrototypeOf(storage).room = 2;
  openTab(storage).movePlayerData("guest", "ann");
  assert.deepEqual(
    { ...storage },
    { ...storageOf({ [`players/ann/${BEST_KEY}`]: BEST, "players/ann/late-lap/e": 4020 }) },
  );
});

test("0.1's records go to the present player, who posts its waiting laps but not its bests", () => {
  const tab = openTab(storageOf({ player: ANN, [BEST_KEY]: BEST, "outbox/1": lap() }));
  tab.migrateOwnerlessData();
  assert.deepEqual(tab.keysStartingWith(""), ["player", `players/ann/${BEST_KEY}`, "players/ann/outbox/1"]);
  assert.equal(tab.loadBest(BOARD).unconfirmed, true);
});

for (const [fate, reply, best] of [
  ["joins the player here", () => ({}), BEST],
  ["was deleted, so their laps are left out", () => refusal(404, "carried_unknown", { deleted: true }), null],
])
  test(`a carried player ${fate}, and one who had signed out stays apart`, async () => {
    const there = {
      player: { id: "bo", token: "bo's" },
      [`players/bo/${BEST_KEY}`]: BEST,
      "players/cy/late-lap/e": 9,
    };
    const texts = openTab(storageOf({ ...there, settings: { muted: true } })).recordsToCarry();
    const tab = openTab(storageOf({ player: ANN, "carried/https://a.example": texts }), {
      "POST /me/take-in": reply,
    });
    await tab.takeIn(tab.readAll("carried")[0].parts);
    assert.deepEqual([tab.loadBest(BOARD), tab.settings.muted, tab.readAll("carried")], [best, true, []]);
    assert.deepEqual([tab.readAll("late_lap"), tab.read("late_lap", { event: "e", player: "cy" })], [[], 9]);
  });
