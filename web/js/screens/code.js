// /code: writing a driver. Few players open it, so its script, styles and words are fetched only now.

import { Fault } from "../words/fault.js";

/** @param {import("../navigation/router.js").Visit} visit */
export async function open(visit) {
  const page = await import("./code/code-page.js").catch(() => null);
  if (!page) throw new Fault({ code: "code_not_fetched" });
  if (!visit.signal.aborted) page.open(visit);
}
