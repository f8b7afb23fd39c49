// The form that opens a match.

import { bankField } from "./bank.js";
import { t } from "./catalog.js";
import { Refusal, field, form, select, submit, tick } from "./controls.js";
import { fill, h } from "./dom.js";
import { helpButton } from "./match/help.js";
import { optionFields } from "./options.js";
import { keepReceipt } from "./receipts.js";
import { client } from "./session.js";
import { tableExports } from "./tables.js";
import { listed, turnLength } from "./words.js";

export const CLOCKS = [30, 60, 120, 600, 86400, 259200, null];
const FIRST_GAME = "faraway";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** Opens a table under the latest rules, takes a seat at it and goes there. */
export async function openAndSit(terms) {
  // Joining afterwards adds this browser's entropy to dice that the server is already bound to.
  const { id, invite } = await client.createMatch({
    ...terms,
    rules_version: "latest",
    join: false,
  });
  await keepReceipt(await client.join(id, { invite }));
  location.hash = `#/matches/${id}`;
}

export function newMatchForm(games) {
  /** What was last asked for. A game that can't grant it does its nearest, and forgets nothing. */
  const wished = { seats: 0, friends: 0 };
  const wish = (name, value) => ((wished[name] = value), offerSeats());
  const seats = h("select", { name: "seats", onchange: () => wish("seats", Number(seats.value)) });
  const bots = h("select", { name: "bots", onchange: () => wish("friends", bots.selectedIndex) });
  const more = h("div", { class: "stack" });
  const fold = h("details", {}, h("summary", {}, t("Options")), more);
  /** By game, the promise of its fields. They are kept while another game is looked at. */
  const settings = new Map();
  let game = games.find(({ slug }) => slug === FIRST_GAME) ?? games[0];

  async function choose(chosen) {
    game = chosen;
    if (!settings.has(game)) settings.set(game, settingsOf(game));
    offerSeats();
    const { fields } = await settings.get(chosen);
    if (game !== chosen) return;
    fold.hidden = !fields.length;
    fill(more, fields);
  }

  function offerSeats() {
    const count = Math.max(game.min_seats, Math.min(wished.seats, game.max_seats));
    const counts = range(game.min_seats, game.max_seats);
    fill(
      seats,
      counts.map((n) => h("option", { selected: n === count }, n)),
    );
    const rivals = count - 1;
    const lineUps = range(0, rivals).map((friends) =>
      h("option", { value: rivals - friends }, lineUp(rivals - friends, friends)),
    );
    fill(bots, lineUps);
    bots.selectedIndex = Math.min(wished.friends, rivals);
    settings.get(game).then(({ setSeats }) => setSeats(Number(seats.value)));
  }

  async function open(values) {
    if (values.clock === "null" && !values.private && Number(values.bots) < values.seats - 1) {
      throw new Refusal(
        t("A table that strangers can join needs a clock. Choose one, or make the table private."),
      );
    }
    await openAndSit({
      game: game.slug,
      seats: Number(values.seats),
      bots: Number(values.bots),
      turn_seconds: JSON.parse(values.clock),
      bank_seconds: Number(values.bank) || null,
      undo: Boolean(values.undo),
      ...(await settings.get(game)).read(),
      visibility: values.private ? "private" : "public",
      rated: !values.unrated,
    });
  }

  const gameChoice = (offered) =>
    h(
      "label",
      { class: "game-card" },
      h("input", {
        type: "radio",
        name: "game",
        value: offered.slug,
        checked: offered === game,
        onchange: () => choose(offered),
      }),
      h("strong", {}, offered.name),
      h("small", {}, offered.summary),
    );

  choose(game);
  const clocks = CLOCKS.map((seconds) => [String(seconds), turnLength(seconds)]);
  const clock = select({ name: "clock" }, clocks, "120");
  return form(
    open,
    h("fieldset", { class: "games", "aria-label": t("Game") }, games.map(gameChoice)),
    h(
      "div",
      {},
      helpButton(() => game),
    ),
    h(
      "div",
      { class: "terms" },
      field(t("Players"), seats),
      field(t("Against"), bots),
      field(t("Clock"), clock),
    ),
    bankField(clock),
    tick(
      t("Undo"),
      h("input", { type: "checkbox", name: "undo" }),
      t("A move can be taken back, until dice, a reveal or a rival’s move."),
    ),
    tick(
      t("Private"),
      h("input", { type: "checkbox", name: "private" }),
      t("Only those with your link can join or watch."),
    ),
    tick(t("Unrated"), h("input", { type: "checkbox", name: "unrated" })),
    fold,
    submit("create", t("Open the match")),
  );
}

/** The fields of a game's edition and options. A table that fails to load only loses its words. */
async function settingsOf({ slug, editions, schemas }) {
  const words = (await tableExports(slug).catch(reportError))?.options;
  const options = optionFields(schemas.options, words);
  const named = ({ digest, name }, index) => [
    digest,
    name || t("Edition {number}", { number: index + 1 }),
  ];
  const edition = editions.length > 1 ? select({ name: "edition" }, editions.map(named)) : null;
  return {
    fields: [edition && field(t("Edition"), edition), ...options.fields].filter(Boolean),
    read: () => ({ edition: edition?.value, options: options.read() }),
    setSeats: options.setSeats,
  };
}

export function lineUp(bots, people) {
  const parts = [
    people > 0 && t.plural("{count} friend", "{count} friends", people),
    bots > 0 && t.plural("{count} bot", "{count} bots", bots),
  ];
  return listed(parts.filter(Boolean)) || t("Nobody");
}
