// What came of the player's disputes: at the table, on the first page and on their account's.

import { t } from "./catalog.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { clearNotice } from "./notice.js";
import { client, player } from "./session.js";
import { store, stored } from "./storage.js";
import { date } from "./words.js";

const POLL_SECONDS = 3;
const NEWS_DAYS = 30;
const [READ, MOST_READ_KEPT] = ["turnlog.rulings", 200];

function outcome({ status, remedy }) {
  if (status === "open") return t("Your dispute is waiting for a ruling.");
  if (status === "rejected") return t("Your dispute was rejected.");
  if (remedy === "void") return t("Your dispute was upheld, and the match is void.");
  if (remedy === "amend") return t("Your dispute was upheld, and the standings are amended.");
  return t("Your dispute was upheld. The ruling did not change the match.");
}

export const disputeLine = (dispute, ...more) =>
  h(
    "div",
    { class: "dispute-line", "data-testid": "dispute-line" },
    h("strong", {}, outcome(dispute)),
    h("p", { class: "muted", dir: "auto" }, dispute.reason),
    dispute.note && h("blockquote", { dir: "auto" }, dispute.note),
    h(
      "div",
      { class: "row" },
      h("a", { href: `#/matches/${dispute.match}?at=${dispute.seq}` }, t("See the move")),
      dispute.remedy_seq && h("a", { href: `#/matches/${dispute.match}` }, t("See the result")),
      h("small", {}, date(dispute.ruled_at ?? dispute.created_at)),
      more,
    ),
  );

const isNews = ({ id, ruled_at }) =>
  ruled_at &&
  client.now() - Date.parse(ruled_at) < NEWS_DAYS * 86_400_000 &&
  !stored(READ)?.includes(id);

/** The rulings that the player has not put away. In a `match`, open disputes too. */
export function rulingsPanel(match) {
  const element = h("div", { class: "rulings", role: "status", "data-testid": "rulings" });
  let own = [];
  let drawn;

  function draw() {
    const shown = own.filter((each) => (match && !each.ruled_at) || isNews(each));
    const state = shown.map(({ id, status }) => id + status).join();
    if (state === drawn) return;
    drawn = state;
    const putAway = ({ id }) => {
      store(READ, [id, ...(stored(READ) ?? [])].slice(0, MOST_READ_KEPT));
      draw();
    };
    const close = (each) => button(`read-${each.id}`, t("Close"), () => putAway(each), "quiet");
    const lines = shown.map((each) => disputeLine(each, each.ruled_at && close(each)));
    fill(element, lines.length > 0 && h("div", { class: "panel stack" }, lines));
  }

  /** A failure leaves it as it is. Gives the player's disputes. */
  async function load(signal) {
    const query = { match, limit: 100 };
    const page = await client.request("GET", "/disputes", { query, signal }).catch(() => null);
    // An operator is also sent other people's.
    own = page?.results.filter((each) => each.player.id === player?.id) ?? own;
    draw();
    return own;
  }
  return { element, load };
}

/** A match's stream ends with the match, so a ruling is asked for while one is awaited. */
export function tableRulings(feed, signal) {
  const { element, load } = rulingsPanel(feed.id);
  let timer;
  let awaited = [];
  async function look() {
    const own = await load(signal);
    const came = own.some(({ id, ruled_at }) => ruled_at && awaited.includes(id));
    awaited = own.filter(({ ruled_at }) => !ruled_at).map(({ id }) => id);
    if (own.some(({ remedy_seq }) => remedy_seq > feed.match.seq)) {
      await feed.refresh(signal).catch(() => {});
    }
    if (came) clearNotice(); // That of the filing would cover it.
    if (came && !feed.match.prompt) element.scrollIntoView({ block: "center" });
    clearTimeout(timer);
    const waiting = own.some(({ ruled_at, remedy_seq }) => !ruled_at || remedy_seq > feed.match.seq);
    if (waiting && !signal.aborted) timer = setTimeout(look, POLL_SECONDS * 1000);
  }
  addEventListener("turnlog:disputed", look, { signal });
  // The player may have filed one on another device.
  const lookIfSeated = () => feed.match.you !== null && look();
  addEventListener("focus", lookIfSeated, { signal });
  lookIfSeated();
  return element;
}
