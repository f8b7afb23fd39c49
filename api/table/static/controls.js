// Buttons, fields, forms and dialogs, as every page uses them.

import { t } from "./catalog.js";
import { fill, h } from "./dom.js";
import { clearNotice, reasonOf, report } from "./notice.js";

/** What a form's work throws to have `detail` shown in the form. */
export class Refusal extends Error {
  constructor(detail) {
    super(detail);
    this.detail = detail;
  }
}

/** A handler that runs once at a time, and reports its failure. */
export function guarded(work, failed = report) {
  let running = false;
  return async (event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    clearNotice();
    try {
      await work(event);
    } catch (error) {
      failed(error);
    } finally {
      running = false;
    }
  };
}

/** `key` names it for the focus, and for tests. */
export const button = (key, label, work, kind) =>
  h(
    "button",
    { type: "button", class: kind, "data-key": key, "data-testid": key, onclick: guarded(work) },
    label,
  );

export const submit = (key, label) =>
  h("button", { class: "primary", "data-key": key, "data-testid": key }, label);

export const field = (label, input, hint) =>
  h("label", { class: "field" }, h("span", {}, label), input, hint && h("small", {}, hint));

export const tick = (label, input, hint) =>
  h("label", { class: "tick" }, input, h("span", {}, label, hint && h("small", {}, hint)));

/** `entries` are `[value, label]`. */
export const select = (attributes, entries, chosen) =>
  h(
    "select",
    attributes,
    entries.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** A refusal is shown inside it, and what was typed stays. */
export function form(work, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const onsubmit = guarded(
    (event) => {
      fill(problem);
      return work(Object.fromEntries(new FormData(event.target)));
    },
    (error) => (error.detail ? fill(problem, reasonOf(error)) : report(error)),
  );
  return h("form", { class: "stack", onsubmit }, children, problem);
}

/** Asks before `work` is done. */
export function dialog(title, content, confirm, work) {
  const close = () => box.close();
  const buttons = [button("cancel", t("Cancel"), close), submit("confirm", confirm)];
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    form(
      (values) => work(values).then(close),
      h("h2", {}, title),
      content,
      h("div", { class: "row" }, buttons),
    ),
  );
  document.getElementById("page").append(box);
  box.showModal();
}

/** Shows something to read. */
export function note(title, ...content) {
  const box = h(
    "dialog",
    { class: "note", "aria-label": title, onclose: () => box.remove() },
    h(
      "div",
      { class: "stack" },
      h("h2", { tabindex: -1, autofocus: true }, title),
      content,
      h(
        "div",
        { class: "row" },
        button("close", t("Close"), () => box.close(), "primary"),
      ),
    ),
  );
  document.getElementById("page").append(box);
  box.showModal();
}

export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), children);

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
