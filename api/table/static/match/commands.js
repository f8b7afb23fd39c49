// What a player may do besides playing: resign, take their proof away, dispute an event.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button, dialog, download, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { receiptsOf } from "../receipts.js";
import { client } from "../session.js";

/** How far back "Dispute" looks. The replay reaches any event. */
const DISPUTABLE = 200;

export function commands({ invite, accept, told }) {
  const element = h("div", { class: "match-commands", "data-testid": "commands" });
  let drawn;

  function update(match) {
    const { id, you, status, seats } = match;
    const seated = you !== null;
    const inPlay = ["playing", "paused"].includes(status) && seats[you]?.control !== "resigned";
    const state = `${status} ${you} ${inPlay}`;
    if (state === drawn) return;
    drawn = state;
    const saveLog = async () =>
      download(`turnlog-${id}.json`, await client.exportMatch(id, { invite }));
    const proof = [
      isOver(match) && button("export", t("Download the match"), saveLog),
      seated && button("receipts", t("My receipts"), () => saveReceipts(id)),
      seated &&
        status !== "open" &&
        button("dispute", t("Dispute"), () => dispute(id, told().slice(-DISPUTABLE))),
    ].filter(Boolean);
    const about = t(
      "Each of your moves gets a signed receipt, kept in this browser. With those and the finished match, anyone can check that nothing was changed.",
    );
    fill(
      element,
      proof.length > 0 &&
        h(
          "details",
          {},
          h("summary", { "data-testid": "proof" }, t("Proof and disputes")),
          h("p", { class: "muted" }, about),
          h("div", { class: "row" }, proof),
        ),
      seated && inPlay && button("resign", t("Resign"), () => resign(id, accept), "danger"),
    );
  }
  return { element, update };
}

export const disputeButton = (match, event) =>
  button("dispute-event", t("Dispute this"), () => dispute(match.id, [event]), "quiet");

async function saveReceipts(id) {
  const receipts = await receiptsOf(id);
  if (receipts.length) return download(`turnlog-${id}-receipts.json`, JSON.stringify(receipts));
  notify(t("This browser has no receipt of this match."), "bad");
}

function resign(id, accept) {
  const warning = t("You will rank last, and can’t take your seat back.");
  dialog(t("Resign?"), h("p", {}, warning), t("Resign"), () => client.resign(id).then(accept));
}

function dispute(id, events) {
  const moments = events.toReversed().map(({ seq, text }) => [seq, text]);
  const fields = [
    field(t("Which moment?"), select({ name: "seq" }, moments)),
    field(
      t("What went wrong?"),
      h("textarea", { name: "reason", rows: 4, required: true, autofocus: true }),
      t("Whoever runs this site will read it, with your receipt."),
    ),
  ];
  dialog(t("Dispute a move"), fields, t("Send"), ({ seq, reason }) =>
    send(id, Number(seq), reason),
  );
}

async function send(id, seq, reason) {
  // A receipt vouches for every event up to its own.
  const receipts = await receiptsOf(id);
  const receipt = receipts.find((kept) => kept.seq >= seq) ?? receipts.at(-1);
  await client.dispute(id, { seq, reason, receipt });
  notify(t("Your dispute is filed. Its ruling will be on your account’s page."));
}
