// Blocking and reporting a player, and the list of those whom one has blocked.

import { t } from "../catalog.js";
import { button, dialog, field, panel } from "../controls.js";
import { h } from "../dom.js";
import { notify } from "../notice.js";
import { client, redraw } from "../session.js";

/** For a sentence: a name in another direction must not reorder it. */
const isolated = (name) => `\u2068${name}\u2069`;

export const playerLink = ({ id, name }) =>
  h(
    "a",
    { href: `#/players/${encodeURIComponent(id)}`, "data-key": `player-${id}` },
    h("bdi", {}, name),
  );

export const blockedIds = async () => new Set((await client.blocks()).map((b) => b.player.id));

/** `changed` is called once the server has taken the block, or lifted it. */
export function blockButton({ id, name }, blocked, changed) {
  const key = `block-${id}`;
  if (blocked) return button(key, t("Unblock"), () => client.unblock(id).then(changed));
  const label = t("Block");
  const effect = t(
    "You won’t see their chat, and won’t be seated together again. A match in play goes on.",
  );
  const title = t("Block {name}?", { name: isolated(name) });
  return button(key, label, () =>
    dialog(title, h("p", {}, effect), label, () => client.block(id).then(changed)),
  );
}

/** With the id of a `match`, the operators may read its chat. */
export function reportButton({ id, name }, match) {
  const hint = match
    ? t("Whoever runs this site will read it, with this table’s chat.")
    : t("Whoever runs this site will read it.");
  const reason = () =>
    field(
      t("What did they do?"),
      h("textarea", { name: "reason", rows: 4, maxlength: 2000, required: true, autofocus: true }),
      hint,
    );
  const send = async ({ reason }) => {
    await client.report({ player: id, match, reason });
    notify(t("Your report is sent. They are not told."));
  };
  const title = t("Report {name}", { name: isolated(name) });
  return button(`report-${id}`, t("Report"), () => dialog(title, reason(), t("Send"), send));
}

export const blocksPanel = (blocks) =>
  blocks.length > 0 &&
  panel(
    t("Blocked players"),
    blocks.map(({ player }) =>
      h("div", { class: "person" }, playerLink(player), blockButton(player, true, redraw)),
    ),
  );
