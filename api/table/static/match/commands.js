// What a player may do besides playing: resign, take their proof away, dispute an event.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button, dialog, download } from "../controls.js";
import { fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { receiptsOf } from "../receipts.js";
import { client } from "../session.js";
import { dispute } from "./dispute.js";
import { signingKey } from "./signing-key.js";
import { showStatement } from "./statement.js";
import { isPayment } from "./telling.js";

export function commands({ invite, accept, told, goTo, events }) {
  const element = h("div", { class: "match-commands", "data-testid": "commands" });
  let drawn;

  function update(match) {
    const { id, you, status, seats } = match;
    const seated = you !== null;
    const inPlay = ["playing", "paused"].includes(status) && seats[you]?.control !== "resigned";
    const paid = seated && events().some(isPayment);
    const state = `${status} ${you} ${inPlay} ${paid}`;
    if (state === drawn) return;
    drawn = state;
    const saveLog = async () =>
      download(`turnlog-${id}.json`, await client.exportMatch(id, { invite }));
    const proof = [
      isOver(match) && button("export", t("Download the match"), saveLog),
      seated && button("receipts", t("My receipts"), () => saveReceipts(id)),
      seated &&
        status !== "open" &&
        button("dispute", t("Dispute"), () => dispute(match, told())),
    ].filter(Boolean);
    const about = t(
      "Each of your moves gets a signed receipt, kept in this browser. With those and the finished match, anyone can check that nothing was changed.",
    );
    fill(
      element,
      proof.length > 0 &&
        h(
          "details",
          { ontoggle: ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }) },
          h("summary", { "data-testid": "proof" }, t("Proof and disputes")),
          h("p", { class: "muted" }, about),
          h("div", { class: "row" }, proof),
          seated && signingKey(match, events()),
        ),
      paid && button("payments", t("My payments"), () => showStatement(id, goTo)),
      seated && inPlay && button("resign", t("Resign"), () => resign(id, accept), "danger"),
    );
  }
  return { element, update };
}

async function saveReceipts(id) {
  const receipts = await receiptsOf(id);
  if (receipts.length) return download(`turnlog-${id}-receipts.json`, JSON.stringify(receipts));
  notify(t("This browser has no receipt of this match."), "bad");
}

function resign(id, accept) {
  const warning = t("You will rank last, and can’t take your seat back.");
  dialog(t("Resign?"), h("p", {}, warning), t("Resign"), () => client.resign(id).then(accept));
}
