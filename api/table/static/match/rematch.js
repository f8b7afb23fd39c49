// What a player may do once a match is over: play the same people again.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { keepReceipt } from "../receipts.js";
import { client } from "../session.js";

const lobbyLink = () => h("a", { href: "#/", "data-key": "lobby" }, t("Find another table"));

export function rematchControl({ id, rematch, seats }) {
  if (seats.some(({ control }) => control === "open")) {
    return lobbyLink();
  }
  const open = async () => {
    const next = await client.rematch(id, { reserve: true });
    await keepReceipt(next);
    location.hash = `#/matches/${next.id}`;
  };
  if (!rematch) return button("rematch", t("Rematch"), open, "primary");
  const join = button("rematch", t("Join the rematch"), open, "primary");
  const element = h("div", { class: "stack" });
  // A private rematch can't be read before it is joined.
  client.match(rematch).then(
    (next) => fill(element, tooLate(next) ?? join),
    () => fill(element, join),
  );
  return element;
}

/** What stands in for "Join" once the rematch has no place for the viewer. */
function tooLate(next) {
  if (next.status === "abandoned")
    return [h("p", {}, t("The rematch did not take place.")), lobbyLink()];
  if (!isOver(next) && (next.status === "open" || next.you !== null)) return null;
  const label = isOver(next) ? t("The rematch is over: see how it ended") : t("Watch the rematch");
  return h("a", { href: `#/matches/${next.id}`, "data-testid": "see-rematch" }, label);
}
