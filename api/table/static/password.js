// The form that sets or changes a password.

import { Turnlog } from "/api/v1/client.js";
import { lang, t } from "./catalog.js";
import { field, form, Refusal, submit } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notice.js";
import { client, player, setPlayer } from "./session.js";

export const passwordField = (name, label, autocomplete, hint) =>
  field(label, h("input", { name, type: "password", required: true, autocomplete }), hint);

/** Whoever came by a one-time link has lost theirs. */
const knowsPassword = (me) => !me.guest && !player.byLink;

export const passwordForm = (me) =>
  form(
    (values) => save(me, values),
    // A password manager files the new password under this name.
    h("input", { hidden: true, autocomplete: "username", value: me.name }),
    knowsPassword(me) && passwordField("current", t("Current password"), "current-password"),
    passwordField("password", t("New password"), "new-password", t("At least 8 characters.")),
    passwordField("again", t("The same again"), "new-password"),
    h("div", {}, submit("save-password", t("Save"))),
  );

async function save(me, { current, password, again }) {
  if (password !== again) throw new Refusal(t("The two new passwords differ."));
  if (knowsPassword(me)) await requireRight(me.name, current);
  await client.updateMe({ password });
  setPlayer({ ...player, byLink: false });
  notify(t("Your password is saved."));
}

/** By signing in with it, under the server's limits on wrong passwords. */
async function requireRight(name, password) {
  const visitor = new Turnlog({ lang });
  try {
    await visitor.signIn(name, password);
  } catch (error) {
    if (error.code !== "unauthenticated") throw error;
    throw new Refusal(t("That isn’t your current password."));
  }
  await visitor.signOut();
}
