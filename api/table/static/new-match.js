// The form that opens a match.

import { field, form, select, submit, tick } from "./controls.js";
import { fill, h } from "./dom.js";
import { optionFields } from "./options.js";
import { keepReceipt } from "./receipts.js";
import { client, say } from "./session.js";
import { turnLength } from "./words.js";

const CLOCKS = [30, 60, 120, 600, 86400, 259200, null];
const FIRST_GAME = "faraway";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

export function newMatchForm(games) {
  const seats = h("select", { name: "seats", onchange: offerBots });
  const bots = h("select", { name: "bots" });
  const more = h("div");
  let game = games.find(({ slug }) => slug === FIRST_GAME) ?? games[0];
  let options;

  function choose(chosen) {
    game = chosen;
    options = optionFields(game.schemas.options);
    const editions = game.editions.map(({ digest, name }) => [digest, name || digest.slice(0, 8)]);
    const fields = [
      editions.length > 1 &&
        field(say("Edition", "Édition"), select({ name: "edition" }, editions)),
      ...options.fields,
    ].filter(Boolean);
    fill(seats, ...range(game.min_seats, game.max_seats).map((n) => h("option", {}, n)));
    offerBots();
    const summary = h("summary", {}, "Options");
    fill(
      more,
      fields.length > 0 && h("details", {}, summary, h("div", { class: "stack" }, fields)),
    );
  }

  function offerBots() {
    const rivals = seats.value - 1;
    const entries = range(0, rivals).reverse();
    fill(bots, ...entries.map((n) => h("option", { value: n }, lineUp(n, rivals - n))));
  }

  async function open(values) {
    // Joining afterwards adds this browser's entropy to dice that the server is already bound to.
    const { id, invite } = await client.createMatch({
      game: game.slug,
      seats: Number(values.seats),
      bots: Number(values.bots),
      turn_seconds: JSON.parse(values.clock),
      edition: values.edition,
      options: options.read(),
      visibility: values.private ? "private" : "public",
      join: false,
    });
    await keepReceipt(await client.join(id, { invite }));
    location.hash = `#/matches/${id}`;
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
  return form(
    open,
    h("fieldset", { class: "games", "aria-label": say("Game", "Jeu") }, games.map(gameChoice)),
    h(
      "div",
      { class: "terms" },
      field(say("Seats", "Sièges"), seats),
      field(say("Against", "Contre"), bots),
      field(say("Clock", "Horloge"), select({ name: "clock" }, clocks, "120")),
    ),
    tick(
      say("Private", "Privée"),
      h("input", { type: "checkbox", name: "private" }),
      say("Only those with your link can join or watch.", "Il faut votre lien pour y entrer."),
    ),
    more,
    submit("create", say("Open the match", "Ouvrir la partie")),
  );
}

function lineUp(bots, people) {
  const counted = (count, noun) => count > 0 && `${count} ${noun}${count > 1 ? "s" : ""}`;
  const parts = [counted(people, say("friend", "ami")), counted(bots, say("bot", "robot"))];
  return parts.filter(Boolean).join(say(" and ", " et ")) || say("Nobody", "Personne");
}
