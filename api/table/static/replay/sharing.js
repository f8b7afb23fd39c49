// Passing a finished match on: a link to the moment that is shown, or the whole replay as one file.

import { t } from "../catalog.js";
import { button, download, field, note } from "../controls.js";
import { h } from "../dom.js";
import { clearNotice, notify } from "../notice.js";
import { client } from "../session.js";

/** `moment()` gives the `{ at, as }` that is shown. */
export function sharingButtons({ id, invite: own }, invite, moment) {
  async function copyLink() {
    const parts = Object.entries({ invite: own ?? invite, ...moment() });
    const query = new URLSearchParams(parts.filter(([, value]) => value));
    const value = `${location.origin}/#/matches/${id}${query.size ? `?${query}` : ""}`;
    try {
      await navigator.clipboard.writeText(value);
      notify(t("The link is copied."));
    } catch {
      const onfocus = ({ target }) => target.select();
      note(t("Copy the link"), field(t("Link"), h("input", { readonly: true, value, onfocus })));
    }
  }

  async function saveFile() {
    notify(t("The file is being made…"));
    download(`turnlog-${id}.html`, await client.replayFile(id, { invite }), "text/html");
    clearNotice();
  }

  return [
    button("copy-moment", t("Copy the link"), copyLink),
    button("save-replay", t("Save as one file"), saveFile),
  ];
}
