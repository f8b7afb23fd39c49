// The page that a one-time link opens. It asks first: a mail program's preview must not use it up.

import { t } from "../catalog.js";
import { form, submit } from "../controls.js";
import { fill, h } from "../dom.js";
import { notify } from "../notice.js";
import { client, player, setPlayer } from "../session.js";

export async function signInLinkPage(root, { id: secret = "" }) {
  const enter = async () => {
    const session = await client.signInByLink(secret);
    history.replaceState(null, "", "#/account");
    setPlayer({ ...session, byLink: true });
    notify(t("You are signed in. Choose a new password below."));
  };
  const replaced =
    player &&
    t(
      "This browser is signed in as {name}, and will forget that account. If it has no password, it will be lost.",
      { name: `\u2068${player.name}\u2069` },
    );
  root.className = "narrow panel stack";
  fill(
    root,
    h("h1", {}, t("Sign in with this link")),
    h("p", {}, t("It works once, and signs its account out everywhere else.")),
    replaced && h("p", { class: "warning-note" }, replaced),
    form(enter, h("div", {}, submit("use-link", t("Sign in")))),
  );
}
