// Shows the page that the address names.

import { accountPage, signInButton } from "./account.js";
import { lang, t } from "./catalog.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { languageSelect } from "./language-select.js";
import { leaderboardPage } from "./leaderboard.js";
import { lobbyPage } from "./lobby.js";
import { matchPage } from "./match/page.js";
import { clearNotice, reasonOf, report } from "./notice.js";
import { accountNews } from "./people/account-news.js";
import { playerPage } from "./people/player-page.js";
import { signInLinkPage } from "./people/sign-in-link.js";
import { acceptDroppedLogs, openLogLink, openLogPage } from "./replay/open-log.js";
import { keepPushCurrent } from "./push.js";
import { player, redraw } from "./session.js";

// Routes are in the fragment, so that an invite in a link reaches no proxy's log.
const PAGES = {
  matches: matchPage,
  account: accountPage,
  leaderboard: leaderboardPage,
  open: openLogPage,
  players: playerPage,
  "sign-in": signInLinkPage,
};

const main = document.getElementById("page");
let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [route, search] = location.hash.slice(1).split("?");
  const [, section, id] = route.split("/");
  const page = Object.hasOwn(PAGES, section) ? PAGES[section] : lobbyPage;
  const root = h("div");
  document.documentElement.lang = lang;
  document.title = "Turnlog";
  clearNotice();
  fill(document.getElementById("top"), header(page));
  fill(main, player && page === lobbyPage && accountNews(signal), root);
  if (page === lobbyPage) main.append(openLogLink());
  try {
    await page(root, { id, query: new URLSearchParams(search), signal });
  } catch (error) {
    if (signal.aborted) return;
    const refused = error.name === "TurnlogError" && error.code !== "unauthenticated";
    if (refused && !root.firstChild) refusalPage(root, error);
    else report(error);
  }
}

/** Stands in for a page that could not be shown. */
function refusalPage(root, error) {
  const missing = error.code === "not_found";
  const reason = t(
    "There is no such match, or it is private. Only its players, and those with its link, can open a private match.",
  );
  root.className = "narrow panel stack";
  fill(
    root,
    h("h1", {}, t("This can’t be shown")),
    h("p", {}, missing ? reason : reasonOf(error)),
    missing
      ? !player && page !== lobbyPage && signInButton()
      : button("retry", t("Try again"), redraw),
  );
}

function header(page) {
  const link = (href, target, label) =>
    h("a", { href, "data-key": href, "aria-current": page === target && "page" }, label);

  return [
    h(
      "a",
      { class: "brand", href: "#/", "aria-label": "Turnlog" },
      h("img", { src: "/static/table/icon.svg", alt: "" }),
      h("span", {}, "Turnlog"),
    ),
    h(
      "nav",
      {},
      link("#/", lobbyPage, t("Play")),
      link("#/leaderboard", leaderboardPage, t("Ratings")),
      link("#/open", openLogPage, t("Open a log")),
      player && link("#/account", accountPage, player.name),
    ),
    !player && page !== lobbyPage && signInButton("sign-in-top"),
    languageSelect(),
  ];
}

addEventListener("turnlog:redraw", show);
addEventListener("turnlog:redraw", keepPushCurrent);
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
});
acceptDroppedLogs();
show();
keepPushCurrent();
