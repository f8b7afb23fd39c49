// What an operator has done about this player's account, in words.

import { t } from "../catalog.js";
import { h } from "../dom.js";
import { client } from "../session.js";
import { date } from "../words.js";

const CAUSES = { muted: "mute", suspended: "suspend" };

function sentences({ kind, reason, until }) {
  const what = {
    rename: t(
      "An operator has replaced your name. You may choose another. While this lasts, the old name still signs you in, as the new one does.",
    ),
    mute: t("An operator has muted you: you can’t chat."),
    suspend: t("An operator has suspended you: you can watch and dispute, but not play."),
  }[kind];
  const end = until ? t("This ends {date}.", { date: date(until) }) : t("No end is set.");
  const why = reason && t("The reason: “{reason}”", { reason: `\u2068${reason}\u2069` });
  return [what, kind !== "rename" && end, why].filter(Boolean).join(" ");
}

export const sanctionNotes = (sanctions) =>
  sanctions.map((each) =>
    h("p", { class: "warning-note", "data-testid": "sanction" }, sentences(each)),
  );

export const isSanction = (error) => Object.hasOwn(CAUSES, error.code);

/** The reason and the end of the sanction behind a refusal. */
export async function explainSanction(error) {
  const { sanctions = [] } = await client.me().catch(() => ({}));
  const cause = sanctions.find(({ kind }) => kind === CAUSES[error.code]);
  return cause ? sentences(cause) : error.detail;
}
