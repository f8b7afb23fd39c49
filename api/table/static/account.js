// Picking a name, signing in, and the account's page.

import { button, dialog, field, form, panel, submit } from "./controls.js";
import { fill, h } from "./dom.js";
import { notify } from "./notice.js";
import { client, player, say, setPlayer } from "./session.js";
import { date } from "./words.js";

const nameField = (value) =>
  field(
    say("Your name", "Votre nom"),
    h("input", { name: "name", required: true, autocomplete: "username", value }),
  );

const passwordField = (label, autocomplete) =>
  field(label, h("input", { name: "password", type: "password", required: true, autocomplete }));

/** `first` runs with the new token, before the page is drawn again. */
export function entrance(label, first = async () => {}) {
  const enter = async (session) => {
    try {
      await first();
    } finally {
      setPlayer(session);
    }
  };
  const signIn = () =>
    dialog(
      say("Sign in", "Se connecter"),
      [nameField(), passwordField(say("Password", "Mot de passe"), "current-password")],
      say("Sign in", "Se connecter"),
      async ({ name, password }) => enter(await client.signIn(name, password)),
    );
  return form(
    async ({ name }) => enter(await client.signUp(name)),
    nameField(),
    h(
      "div",
      { class: "row" },
      submit("enter", label),
      button("sign-in", say("I have a password", "J’ai un mot de passe"), signIn, "quiet"),
    ),
  );
}

export async function accountPage(root) {
  if (!player) return location.replace("#/");
  const [me, disputes] = await Promise.all([client.me(), client.disputes()]);
  root.className = "narrow stack";
  fill(
    root,
    h("h1", {}, say("Your account", "Votre compte")),
    panel(say("Name", "Nom"), form(rename, nameField(me.name), save("save-name"))),
    panel(
      say("Password", "Mot de passe"),
      me.guest && h("p", {}, guestWarning()),
      form(
        setPassword,
        passwordField(say("New password", "Nouveau mot de passe"), "new-password"),
        save("save-password"),
      ),
    ),
    disputes.length > 0 && panel(say("Disputes", "Contestations"), disputes.map(disputeLine)),
    h(
      "div",
      { class: "row" },
      button("sign-out", say("Sign out", "Se déconnecter"), () => signOut(me)),
      button("erase", say("Delete my account", "Supprimer mon compte"), erase, "danger"),
    ),
  );
}

const save = (key) => h("div", {}, submit(key, say("Save", "Enregistrer")));

const guestWarning = () =>
  say(
    "You are a guest: only this browser knows you. Without a password, you can’t sign in again.",
    "Seul ce navigateur vous connaît. Sans mot de passe, vous ne pourrez pas vous reconnecter.",
  );

async function rename({ name }) {
  setPlayer({ ...player, name: (await client.updateMe({ name })).name });
  notify(say("Your name is saved.", "Votre nom est enregistré."));
}

async function setPassword({ password }) {
  await client.updateMe({ password });
  setPlayer(player);
  notify(say("Your password is saved.", "Votre mot de passe est enregistré."));
}

function signOut(me) {
  const leave = () => client.signOut().then(() => setPlayer(null));
  const label = say("Sign out", "Se déconnecter");
  return me.guest ? dialog(label, h("p", {}, guestWarning()), label, leave) : leave();
}

function erase() {
  const warning = say(
    "Your name is erased and you resign from your matches. This can’t be undone.",
    "Votre nom est effacé et vous abandonnez vos parties. C’est définitif.",
  );
  dialog(
    say("Delete your account?", "Supprimer votre compte ?"),
    h("p", {}, warning),
    say("Delete", "Supprimer"),
    () => client.deleteMe().then(() => setPlayer(null)),
  );
}

function disputeLine({ match, seq, status, reason, created_at, note }) {
  const states = {
    open: say("Open", "En cours"),
    upheld: say("Upheld", "Acceptée"),
    rejected: say("Rejected", "Rejetée"),
  };
  const href = `#/matches/${match}?at=${seq}`;
  return h(
    "div",
    { "data-testid": "dispute-line" },
    h("a", { href }, say(`Event ${seq}`, `Événement ${seq}`)),
    ` · ${date(created_at)} · `,
    h("strong", {}, states[status] ?? status),
    h("p", {}, reason),
    note && h("blockquote", {}, note),
  );
}
