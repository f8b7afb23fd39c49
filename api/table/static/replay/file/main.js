// Starts a replay that was saved as a file.

import { lang, t } from "../../catalog.js";
import { button, download } from "../../controls.js";
import { fill, h } from "../../dom.js";
import { languageSelect } from "../../language-select.js";
import { matchPage } from "../../match/page.js";
import { report } from "../../notice.js";
import { changed } from "../changes.js";
import { recordedSource } from "../recorded.js";
import { contents, unpacked } from "./contents.js";

const opened = changed(contents.english, contents.translations[lang] ?? []);
const { id } = opened.recording.match;
let visit = new AbortController();

const save = async () => download(`turnlog-${id}.json`, await unpacked("log").blob());
const commands = [button("export", t("Download the match"), save), languageSelect()];
const caveat = t(
  "The verdict was given when this file was made, and whoever passed it on could have changed it. To be sure, download the match and check it with turnlog verify, or open it on a Turnlog server.",
);

function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const root = h("div");
  fill(document.getElementById("page"), root);
  const source = recordedSource(opened, commands, caveat);
  matchPage(root, { id, query, signal, source }).catch(report);
}

document.documentElement.lang = lang;
document.body.classList.add("in-a-file");
addEventListener("hashchange", show);
show();
