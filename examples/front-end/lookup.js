// Looks a word up, and asks again while the web is being searched.

import { judge, pause } from "./api.js";
import { byId, element, field, messageOf, onSubmit } from "./page.js";

let latestLookUp = 0;

onSubmit("lookup", async () => {
  const lookUp = ++latestLookUp;
  const [word, snippet] = [field("lookup-word").value, field("lookup-snippet").value];
  /** @param {Node[]} parts */
  const show = (...parts) => lookUp === latestLookUp && byId("verdict").replaceChildren(...parts);
  try {
    while (lookUp === latestLookUp) {
      const verdict = await judge(word, snippet);
      const pending = Object.values(verdict.checks).includes("pending");
      const advice = verdict.advice === "accept" ? "counts" : "does not count";
      const doubt = verdict.certainty === "sure" ? "" : "probably ";
      show(
        element("h3", `“${verdict.word}” ${doubt}${advice}`),
        element("p", verdict.explanation),
        element("p", pending ? "Searching the web…" : ""),
      );
      if (!pending) return;
      await pause(1);
    }
  } catch (error) {
    show(element("p", messageOf(error)));
  }
});
