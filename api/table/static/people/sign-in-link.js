// The page that a one-time link opens: an operator's, or that of the app which sent its player here.

import { t } from "../catalog.js";
import { button, form, submit } from "../controls.js";
import { fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { client, player, redraw, setPlayer } from "../session.js";

/** The secret of an app's link holds its player's id. */
const FROM_AN_APP = /^tp_([\w-]+)\./;

export async function signInLinkPage(root, { id: secret = "", query }) {
  root.className = "narrow panel stack";
  const owner = FROM_AN_APP.exec(secret)?.[1];
  if (owner) await appLink(root, secret, owner, query.get("match"));
  else operatorLink(root, secret);
}

/** It asks first: a mail program's preview must not use it up. */
function operatorLink(root, secret) {
  const enter = async () => {
    const session = await client.signInByLink(secret);
    history.replaceState(null, "", "#/account");
    setPlayer({ ...session, byLink: true });
    notify(t("You are signed in. Choose a new password below."));
  };
  fill(
    root,
    h("h1", {}, t("Sign in with this link")),
    h("p", {}, t("It works once, and signs its account out everywhere else.")),
    player && replacementNote(),
    form(enter, h("div", {}, submit("use-link", t("Sign in")))),
  );
}

/** It asks only if it would replace another account. */
async function appLink(root, secret, owner, match) {
  const target = match ? `#/matches/${encodeURIComponent(match)}` : "#/";
  const goOn = (show) => {
    history.replaceState(null, "", target);
    show();
  };
  const signedIn = player && !(Date.parse(player.expires_at) <= client.now());
  const enter = async () => {
    try {
      const session = await client.signInByLink(secret);
      goOn(() => setPlayer(session));
    } catch (error) {
      if (error.code !== "unauthenticated") throw error;
      if (signedIn && player.id === owner) return goOn(redraw);
      fill(
        root,
        h("h1", {}, t("This link no longer works")),
        h("p", {}, t("It works once, for ten minutes. Go back to the site that sent you here.")),
      );
    }
  };
  if (!signedIn || player.id === owner) return enter();
  const stay = button("keep-account", t("Stay as I am"), () => goOn(redraw), "quiet");
  fill(
    root,
    h("h1", {}, t("Sign in with this link")),
    replacementNote(),
    form(enter, h("div", { class: "row" }, submit("use-link", t("Sign in")), stay)),
  );
}

function replacementNote() {
  const name = `\u2068${player.name}\u2069`;
  const text = player.app
    ? t("This browser is signed in as {name}, and will forget that account.", { name })
    : t(
        "This browser is signed in as {name}, and will forget that account. If it has no password, it will be lost.",
        { name },
      );
  return h("p", { class: "warning-note" }, text);
}
