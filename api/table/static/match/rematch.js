// What a player may do once a match is over: play the same people again.

import { t } from "../catalog.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { keepReceipt } from "../receipts.js";
import { client } from "../session.js";

export function rematchControl({ id, rematch, seats }) {
  if (seats.some(({ control }) => control === "open")) {
    return h("a", { href: "#/", "data-key": "lobby" }, t("Find another table"));
  }
  const open = async () => {
    const next = await client.rematch(id, { reserve: true });
    await keepReceipt(next);
    location.hash = `#/matches/${next.id}`;
  };
  return button("rematch", rematch ? t("Join the rematch") : t("Rematch"), open, "primary");
}
