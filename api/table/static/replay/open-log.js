// "Open a log": an export is picked or dropped, the server checks it, and the page replays it.

import { t } from "../catalog.js";
import { Refusal } from "../controls.js";
import { fill, h } from "../dom.js";
import { matchPage } from "../match/page.js";
import { reasonOf, report } from "../notice.js";
import { client, redraw } from "../session.js";
import { recordedSource } from "./recorded.js";
import { verdictPanel } from "./verdict.js";

/** The server's limit. A larger file is not sent, since a refusal can't be read in mid-upload. */
const LARGEST_MIB = 5;
const FORM = "#/open";

/** The last log that was opened, which only this page's memory holds. */
let opened = null;
/** A file that was dropped, until the form takes it. */
let dropped = null;

export function openLogPage(root, { id, query, signal }) {
  if (id && opened) {
    const another = h("a", { href: FORM }, t("Open another log"));
    const source = recordedSource(opened, another);
    return matchPage(root, { id: opened.recording.match.id, query, signal, source });
  }
  const outcome = h("div", { role: "status", "data-testid": "outcome" });
  const input = h("input", {
    type: "file",
    "data-testid": "log-file",
    onchange: () => input.files.length && open([...input.files]),
  });
  let latest;

  async function open(files) {
    latest = files;
    input.value = "";
    const name = h("bdi", {}, files[0].name);
    fill(outcome, h("p", {}, t("Checking {name}…", { name })));
    try {
      const found = await send(files, signal);
      if (latest !== files) return;
      if (!found.recording) return fill(outcome, h("p", {}, name), verdictPanel(found.verdict));
      opened = found;
      // After a reload, the address still names the moment to go back to.
      if (id) redraw();
      else location.hash = `${FORM}/log`;
    } catch (error) {
      if (signal.aborted || latest !== files) return;
      if (!error.detail) return report(error);
      fill(outcome, h("p", {}, name), h("p", { class: "problem" }, reasonOf(error)));
    }
  }

  const about = t(
    "A log is the file that “Download the match” saves, here or on any Turnlog server. This server checks it and you can replay it. Nothing is stored.",
  );
  document.title = t("Open a log");
  root.className = "narrow panel stack";
  fill(
    root,
    h("h1", {}, t("Open a log")),
    h("p", {}, about),
    h(
      "label",
      { class: "drop-zone" },
      t("Drop it on this page, or choose it. It may be {size} MiB at most.", { size: LARGEST_MIB }),
      input,
    ),
    outcome,
  );
  if (dropped) open(dropped);
  dropped = null;
}

async function send([file, ...others], signal) {
  if (others.length) throw new Refusal(t("Open one file at a time."));
  if (file.size > LARGEST_MIB * 2 ** 20) {
    throw new Refusal(
      t(
        "This file is larger than {size} MiB. The command turnlog verify checks a longer match or a file of many, and turnlog replay --html replays one.",
        { size: LARGEST_MIB },
      ),
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(t("The browser can’t read this. Is it a folder?"));
  });
  return client.openLog(bytes, { signal });
}

/** For a phone, whose header has no room for it. */
export const openLogLink = () => h("a", { class: "open-log-link", href: FORM }, t("Open a log"));

/** A file that is dropped on any page is opened. */
export function acceptDroppedLogs() {
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    dropped = [...event.dataTransfer.files];
    if (location.hash === FORM) redraw();
    else location.hash = FORM;
  });
}
