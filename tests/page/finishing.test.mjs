import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, BOARD, lap, openTab, settle } from "./tab.mjs";

const MEDALS = { bronze: 5000, silver: 4500, gold: 4030, ace: 4000 };

for (const [kind, flags, posted, kept] of [
  ["a lap is posted and kept", {}, 1, true],
  ["a program's lap is only posted", { program: true }, 1, false],
  ["practice is neither posted nor kept", { practice: true }, 0, false],
])
  test(kind, async () => {
    const tab = openTab();
    const result = tab.finishLap({ run: lap(), time_ms: 4020, ...flags }, { medals: MEDALS });
    assert.equal(tab.loadBest(BOARD)?.medal, kept ? "gold" : undefined);
    assert.deepEqual(tab.read("attempts", BOARD)?.times, kept ? [4020] : undefined);
    await settle();
    assert.deepEqual([tab.posted.length, Boolean(result.delivery?.receipt)], [posted, Boolean(posted)]);
  });

test("only a lap that beats an earlier best is celebrated", () => {
  const tab = openTab();
  const results = [3, 0, 3].map((wait) => tab.finishLap({ run: lap(wait), time_ms: wait ? 4070 : 4020 }));
  assert.deepEqual(
    results.map(({ newBest, before }) => [newBest, before?.time_ms]),
    [
      [false, undefined],
      [true, 4070],
      [false, 4020],
    ],
  );
  assert.deepEqual(tab.shown, ["record"]);
});

test("a campaign lap has its medal and its reward by the time that it is finished", () => {
  const { course } = ask("trophies.cabinet", { mode: BOARD.mode, rows: [], shown: {} }).cups[0].courses[0];
  const { run, time_ms } = ask("medals.shipped", { ...BOARD, course });
  const tab = openTab();
  tab.finishLap({ run, time_ms });
  assert.deepEqual([tab.loadBest(run).medal, tab.read("wardrobe").earned], ["ace", ["trail/ember"]]);
  assert.deepEqual(tab.shown, ["runner-earned"]);
});
