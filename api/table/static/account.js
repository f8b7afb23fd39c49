// Picking a name, signing in, and the account's page.

import { t } from "./catalog.js";
import { button, dialog, field, form, panel, submit } from "./controls.js";
import { fill, h } from "./dom.js";
import { notify } from "./notice.js";
import { passwordField, passwordForm } from "./password.js";
import { blocksPanel, playerLink } from "./people/complaints.js";
import { sanctionNotes } from "./people/sanctions.js";
import { disputeLine } from "./rulings.js";
import { pushPanel } from "./push-controls.js";
import { turnPushOff } from "./push.js";
import { client, player, setPlayer } from "./session.js";
import { date } from "./words.js";

const nameField = (value) =>
  field(
    t("Your name"),
    h("input", { name: "name", required: true, autocomplete: "username", value }),
  );

/** Asks for a name and a password, and stays on the page that it was opened from. */
const signIn = (enter) =>
  dialog(
    t("Sign in"),
    [nameField(), passwordField("password", t("Password"), "current-password")],
    t("Sign in"),
    async ({ name, password }) => enter(await client.signIn(name, password)),
  );

export const signInButton = (key = "sign-in-here") =>
  button(key, t("Sign in"), () => signIn(setPlayer));

/** Asks for a name. `first` runs with the new token, before the page is drawn again. */
export function signUpForm(label, first = async () => {}) {
  const enter = async (session) => {
    try {
      await first();
    } finally {
      setPlayer(session);
    }
  };

  return form(
    async ({ name }) => enter(await client.signUp(name)),
    nameField(),
    h(
      "div",
      { class: "row" },
      submit("enter", label),
      button("sign-in", t("I have a password"), () => signIn(enter), "quiet"),
    ),
  );
}

export async function accountPage(root) {
  if (!player) return location.replace("#/");
  const [me, disputes, blocks] = await Promise.all([
    client.me(),
    client.disputes(),
    client.blocks(),
  ]);
  root.className = "narrow stack";
  fill(
    root,
    h("h1", {}, t("Your account")),
    sanctionNotes(me.sanctions),
    me.sign_in_link_used_at && h("p", { "data-testid": "link-used" }, linkUse(me)),
    h("p", {}, t("Your public page:"), " ", playerLink(me)),
    panel(t("Name"), form(rename, nameField(me.name), save("save-name"))),
    me.app
      ? h("p", { "data-testid": "app" }, t("You sign in through {app}.", { app: me.app }))
      : panel(t("Password"), me.guest && h("p", {}, guestWarning()), passwordForm(me)),
    disputes.length > 0 && panel(t("Disputes"), disputes.map((each) => disputeLine(each))),
    pushPanel(),
    blocksPanel(blocks),
    h(
      "div",
      { class: "row" },
      button("sign-out", t("Sign out"), () => signOut(me)),
      button("erase", t("Delete my account"), erase, "danger"),
    ),
  );
}

const save = (key) => h("div", {}, submit(key, t("Save")));

const linkUse = ({ sign_in_link_used_at }) =>
  t("A one-time link from an operator was last used to sign in to this account on {date}.", {
    date: date(sign_in_link_used_at),
  });

const guestWarning = () =>
  t("You are a guest: only this browser knows you. Without a password, you can’t sign in again.");

async function rename({ name }) {
  setPlayer({ ...player, name: (await client.updateMe({ name })).name });
  notify(t("Your name is saved."));
}

function signOut(me) {
  const leave = async () => {
    await turnPushOff();
    await client.signOut();
    setPlayer(null);
  };
  const label = t("Sign out");
  return me.guest ? dialog(label, h("p", {}, guestWarning()), label, leave) : leave();
}

function erase() {
  const warning = t("Your name is erased and you resign from your matches. This can’t be undone.");
  dialog(t("Delete your account?"), h("p", {}, warning), t("Delete"), () =>
    client.deleteMe().then(() => setPlayer(null)),
  );
}
