import assert from "node:assert/strict";
import { test } from "node:test";
import { ANN, lap, openTab, refusal, settle, storageOf } from "./tab.mjs";

const waiting = (tab) => tab.readAll("outbox").map(({ value }) => value);

const TROUBLES = {
  "no network": () => Promise.reject(),
  429: () => refusal(429, "rate_limited", {}, { "Retry-After": "600" }),
  503: () => refusal(503, "rate_limited", {}, { "Retry-After": "600" }),
  "a captive portal": () => new Response("<h1>Sign in to the hotel's network</h1>", { status: 400 }),
};
for (const [trouble, reply] of Object.entries(TROUBLES))
  for (const route of ["POST /session", "POST /runs"])
    test(`a lap that meets ${trouble} at ${route} is kept, and sent on a later visit`, async () => {
      const storage = storageOf();
      const tab = openTab(storage, { [route]: reply });
      const heard = await new Promise((resolve) => tab.postLap(lap(), resolve));
      assert.ok(heard.waiting);
      assert.equal(Boolean(tab.currentPlayer()), route === "POST /runs");
      const later = openTab(storage);
      await later.sendWaitingLaps();
      assert.deepEqual([later.posted, waiting(later)], [[{ token: "guest's", body: lap() }], []]);
    });

test("each try waits twice as long, up to a minute, unless the server says how long", async () => {
  const tab = openTab(storageOf({ player: ANN, "players/ann/outbox/1": lap() }), { "POST /runs": null });
  await tab.sendWaitingLaps();
  for (let tries = 0; tries < 6; tries++) await tab.timers.at(-1).run();
  tab.routes["POST /runs"] = TROUBLES[429];
  await tab.sendWaitingLaps();
  assert.deepEqual(
    tab.timers.map(({ ms }) => ms / 1000),
    [3, 6, 12, 24, 48, 60, 60, 600],
  );
});

test("neither a refused lap nor a damaged one holds up the rest", async () => {
  const laps = {
    "players/ann/outbox/1": null,
    "players/ann/outbox/2": lap(3),
    "players/ann/outbox/3": lap(),
  };
  const refuseSlow = ({ body }) => (body.inputs.length > 1 ? refusal(422, "run_field") : {});
  const tab = openTab(storageOf({ player: ANN, ...laps }), { "POST /runs": refuseSlow });
  await tab.sendWaitingLaps();
  assert.deepEqual([tab.posted.map(({ body }) => body), waiting(tab)], [[lap(3), lap()], []]);
});

for (const [fate, deleted, tokens] of [
  ["lost goes as their successor's", false, ["ann's", "guest's"]],
  ["deleted is dropped", true, ["ann's"]],
])
  test(`the lap of a player whom the server has ${fate}`, async () => {
    const unlessAnn = ({ token }) => (token === ANN.token ? refusal(401, "token_unknown", { deleted }) : {});
    const tab = openTab(undefined, { "POST /runs": unlessAnn, "GET /me": unlessAnn });
    const heard = await new Promise((resolve) => tab.postLap(lap(), resolve));
    assert.equal(heard.refused?.code, deleted ? "player_deleted" : undefined);
    assert.deepEqual([tab.posted.map(({ token }) => token), tab.keysStartingWith("players/")], [tokens, []]);
  });

test("a lap waits for its player who has signed out, and is never posted as the next one's", async () => {
  const tab = openTab(undefined, { "POST /runs": null });
  tab.postLap(lap(), () => {});
  await settle();
  tab.signOut();
  tab.routes["POST /runs"] = () => ({});
  await tab.sendWaitingLaps();
  assert.deepEqual(
    tab.posted.map(({ token }) => token),
    ["ann's"],
  );
  assert.equal(tab.keysStartingWith("players/ann/outbox/").length, 1);
});
