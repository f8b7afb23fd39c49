// Says that a match is in the public log, and offers its proof.

import { t } from "../catalog.js";
import { button, download } from "../controls.js";
import { fill, h } from "../dom.js";
import { client } from "../session.js";

const LONGEST_WAIT = 30_000;

/** An element that fills itself once the match's last event has its entry. */
export function publicLog({ id }, invite, signal) {
  const element = h("div", { class: "public-log", "data-testid": "public-log" });
  const inclusion = () => client.inclusion(id, { invite });
  const save = async () =>
    download(`turnlog-${id}.tlog-proof`, await inclusion(), "application/octet-stream");
  async function look(wait) {
    if (signal.aborted || !element.isConnected) return;
    const proof = await inclusion().catch(() => null);
    if (!proof) return setTimeout(look, wait, Math.min(wait * 1.5, LONGEST_WAIT));
    fill(
      element,
      h("p", { class: "muted" }, t("This match is in the public log: a later change would show.")),
      h(
        "div",
        { class: "row" },
        button("inclusion", t("Download the proof"), save),
        h("a", { href: "/tlog/key", download: `turnlog-${id}.tlog-key` }, t("The key that checks it")),
      ),
    );
  }
  setTimeout(look, 0, 1000);
  return element;
}
