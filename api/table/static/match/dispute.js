// Filing a dispute: the moment, picked from the story, and what went wrong.

import { lang, t } from "../catalog.js";
import { button, dialog, field, Refusal } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { receiptsOf } from "../receipts.js";
import { client } from "../session.js";

/** How far back the list goes. The replay reaches any event. */
const DISPUTABLE = 500;

/** By match: what is being written, and the key that makes a second try the same dispute. */
const drafts = new Map();

const newDraft = (reason = "") => ({
  reason,
  key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
});

export const disputeButton = (match, event) =>
  button("dispute-event", t("Dispute this"), () => ask(match.id, [option(event)]), "quiet");

/** `story` has the events that are told. The player's latest timeout is offered first. */
export function dispute({ id, you }, story) {
  const latestFirst = story.toReversed();
  const timeouts = latestFirst.filter(
    ({ type, data }) => type === "action" && data.by === "timeout" && data.seat === you,
  );
  const group = (label, events) => h("optgroup", { label }, events.slice(0, DISPUTABLE).map(option));
  ask(id, [
    timeouts.length
      ? group(t("Your timeouts"), timeouts)
      : h("option", { value: "" }, t("Pick a moment…")),
    group(t("The story so far"), latestFirst),
  ]);
}

const option = ({ seq, at, text }) =>
  h("option", { value: seq }, `${new Date(at).toLocaleTimeString(lang)} · ${text}`);

function ask(id, moments) {
  if (!drafts.has(id)) drafts.set(id, newDraft());
  const oninput = ({ target }) => (drafts.get(id).reason = target.value);
  const reason = { name: "reason", rows: 4, maxlength: 2000, required: true, oninput };
  const fields = [
    field(t("Which moment?"), h("select", { name: "seq", required: true }, moments)),
    field(
      t("What went wrong?"),
      h("textarea", reason, drafts.get(id).reason),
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
  try {
    await client.dispute(id, { seq, reason, receipt }, { key: drafts.get(id).key });
  } catch (error) {
    if (error.code !== "idempotency_key_reused") throw error;
    drafts.set(id, newDraft(reason));
    throw new Refusal(t("Your first try was filed after all. Send this only to file a second."));
  } finally {
    dispatchEvent(new Event("turnlog:disputed"));
  }
  drafts.delete(id);
  notify(t("Your dispute is filed. You will be told of its ruling here and on the first page."));
}
