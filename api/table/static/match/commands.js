// What a player may do besides playing: resign, take their proof away, dispute an event.

import { isOver } from "/api/v1/client.js";
import { button, dialog, download, field } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { receiptsOf } from "../receipts.js";
import { client, say } from "../session.js";

export function commands(match, { invite, accept }) {
  const { id, you, status } = match;
  const seated = you !== null;
  const inPlay = ["playing", "paused"].includes(status) && match.seats[you]?.control !== "resigned";
  const saveLog = async () =>
    download(`turnlog-${id}.json`, await client.exportMatch(id, { invite }));
  return [
    isOver(match) && button("export", say("Download the log", "Télécharger le journal"), saveLog),
    seated && button("receipts", say("My receipts", "Mes reçus"), () => saveReceipts(id)),
    seated &&
      status !== "open" &&
      button("dispute", say("Dispute", "Contester"), () => dispute(match)),
    seated &&
      inPlay &&
      button("resign", say("Resign", "Abandonner"), () => resign(id, accept), "danger"),
  ];
}

export const disputeButton = (match, event) =>
  button(
    "dispute-event",
    say("Dispute this event", "Contester cet événement"),
    () => dispute(match, event),
    "quiet",
  );

async function saveReceipts(id) {
  const receipts = await receiptsOf(id);
  if (receipts.length) return download(`turnlog-${id}-receipts.json`, JSON.stringify(receipts));
  notify(
    say(
      "This browser has no receipt of this match.",
      "Ce navigateur n’a aucun reçu de cette partie.",
    ),
    "bad",
  );
}

function resign(id, accept) {
  const warning = say(
    "You will rank last, and can’t take your seat back.",
    "Vous finirez à la dernière place, sans pouvoir revenir.",
  );
  dialog(say("Resign?", "Abandonner ?"), h("p", {}, warning), say("Resign", "Abandonner"), () =>
    client.resign(id).then(accept),
  );
}

function dispute(match, event) {
  const value = event?.seq ?? match.seq;
  const fields = [
    field(
      say("Event", "Événement"),
      h("input", { name: "seq", type: "number", min: 1, max: match.seq, value, required: true }),
      say("Its number in the story.", "Son numéro dans le récit."),
    ),
    field(
      say("What went wrong?", "Que s’est-il passé ?"),
      h("textarea", { name: "reason", rows: 4, required: true, autofocus: true }),
      say(
        "An operator will read this, with your receipt.",
        "Un opérateur le lira, avec votre reçu.",
      ),
    ),
  ];
  dialog(
    say("Dispute an event", "Contester un événement"),
    fields,
    say("Send", "Envoyer"),
    (values) => send(match.id, Number(values.seq), values.reason),
  );
}

async function send(id, seq, reason) {
  // A receipt vouches for every event up to its own.
  const receipts = await receiptsOf(id);
  const receipt = receipts.find((kept) => kept.seq >= seq) ?? receipts.at(-1);
  await client.dispute(id, { seq, reason, receipt });
  notify(
    say(
      "Your dispute is filed. Its ruling will be on your account’s page.",
      "Votre contestation est déposée. La décision figurera sur la page de votre compte.",
    ),
  );
}
