// What a player may do besides playing: resign, take their proof away, dispute an event.

import { isOver } from "/api/v1/client.js";
import { t } from "../catalog.js";
import { button, dialog, download, field } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { receiptsOf } from "../receipts.js";
import { client } from "../session.js";

export function commands(match, { invite, accept }) {
  const { id, you, status } = match;
  const seated = you !== null;
  const inPlay = ["playing", "paused"].includes(status) && match.seats[you]?.control !== "resigned";
  const saveLog = async () =>
    download(`turnlog-${id}.json`, await client.exportMatch(id, { invite }));
  return [
    isOver(match) && button("export", t("Download the log"), saveLog),
    seated && button("receipts", t("My receipts"), () => saveReceipts(id)),
    seated && status !== "open" && button("dispute", t("Dispute"), () => dispute(match)),
    seated && inPlay && button("resign", t("Resign"), () => resign(id, accept), "danger"),
  ];
}

export const disputeButton = (match, event) =>
  button("dispute-event", t("Dispute this event"), () => dispute(match, event), "quiet");

async function saveReceipts(id) {
  const receipts = await receiptsOf(id);
  if (receipts.length) return download(`turnlog-${id}-receipts.json`, JSON.stringify(receipts));
  notify(t("This browser has no receipt of this match."), "bad");
}

function resign(id, accept) {
  const warning = t("You will rank last, and can’t take your seat back.");
  dialog(t("Resign?"), h("p", {}, warning), t("Resign"), () => client.resign(id).then(accept));
}

function dispute(match, event) {
  const value = event?.seq ?? match.seq;
  const fields = [
    field(
      t("Event"),
      h("input", { name: "seq", type: "number", min: 1, max: match.seq, value, required: true }),
      t("Its number in the story."),
    ),
    field(
      t("What went wrong?"),
      h("textarea", { name: "reason", rows: 4, required: true, autofocus: true }),
      t("An operator will read this, with your receipt."),
    ),
  ];
  dialog(t("Dispute an event"), fields, t("Send"), (values) =>
    send(match.id, Number(values.seq), values.reason),
  );
}

async function send(id, seq, reason) {
  // A receipt vouches for every event up to its own.
  const receipts = await receiptsOf(id);
  const receipt = receipts.find((kept) => kept.seq >= seq) ?? receipts.at(-1);
  await client.dispute(id, { seq, reason, receipt });
  notify(t("Your dispute is filed. Its ruling will be on your account’s page."));
}
