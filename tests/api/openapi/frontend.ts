// A frontend as its developer would write it. Each @ts-expect-error fails if a type is `any`.

import { Turnlog, TurnlogError } from "./client.js";
import type {
  Acted,
  Action,
  Choice,
  Event,
  FarawayEvent,
  FarawayMatch,
  FarawayView,
  Game,
  Match,
  MatchSummary,
  NewMatch,
  Problem,
  Prompt,
  Receipt,
  Session,
} from "./client.js";

function money(match: Match): number | undefined {
  // @ts-expect-error Not every game has a river.
  match.view.river;
  switch (match.game) {
    case "faraway": {
      const faraway: FarawayMatch = match;
      const view: FarawayView = faraway.view;
      const long: boolean = faraway.options.advanced_setup;
      // @ts-expect-error A rival's hand is absent.
      const hand: number[] = view.seats[0].hand;
      if (match.result && !match.result.amended) {
        return match.result.standings[0].sheet.regions[0].fame;
      }
      // @ts-expect-error An amended sheet may be anything.
      return match.result?.standings[0].sheet.regions.length;
    }
    case "american-dictator":
      // @ts-expect-error This game has none.
      match.view.river;
      return match.view.seats[0].cash;
    case "globalliance":
      return match.view.seats.length;
    default:
      return match satisfies never;
  }
}

function animate(event: Event): string {
  // @ts-expect-error Not every event has a card.
  event.data.card;
  // @ts-expect-error There is no such type.
  if (event.type === "faraway.region_burnt") return "";
  if (event.type === "faraway.region_played") {
    const seat: number = event.data.seat;
    // @ts-expect-error It is face down for the others.
    const card: number = event.data.card;
    return `${seat} ${event.data.card ?? "?"} ${event.view?.river.length}`;
  }
  return event.type === "match.ended" ? event.data.ending : event.text;
}

function clicked(event: FarawayEvent): number | undefined {
  if (event.type !== "action") return;
  const action = event.data.action;
  if (action.type === "play_region") {
    // @ts-expect-error Only its own seat sees it.
    return action.card + 1;
  }
  return action.type === "draft_region" ? action.card + 1 : undefined;
}

const kept: Action = { type: "keep_regions", cards: [1, 2, 3] };
// @ts-expect-error It takes three.
const short: Action = { type: "keep_regions", cards: [1, 2] };
// @ts-expect-error The card is needed.
const blank: Action = { type: "play_region" };
const terms: NewMatch = { game: "faraway", seats: 2, bots: 1, options: { advanced_setup: true } };
// @ts-expect-error That option is Faraway's.
const mixed: NewMatch = { game: "globalliance", seats: 2, options: { advanced_setup: true } };
// @ts-expect-error There is no such code.
const code: Problem["code"] = "oops";

export async function play(): Promise<Receipt[]> {
  const server = new Turnlog({ url: "http://127.0.0.1:8000" });
  const session: Session = await server.signUp("Ada");
  const games: Game[] = await server.games();
  const lobby: MatchSummary[] = (await server.matches({ mine: true })).results;
  // @ts-expect-error A list leaves the view out.
  lobby[0].view;
  const receipts: Receipt[] = [];
  for await (const { match, events } of server.follow((await server.createMatch(terms)).id)) {
    events.forEach(animate);
    money(match);
    const prompt: Prompt | null = match.prompt;
    if (!prompt) continue;
    const choice: Choice = prompt.choices[0];
    try {
      const acted: Acted = await server.act(match, choice.action);
      receipts.push(acted.receipt);
      // @ts-expect-error A label is no action.
      await server.act(match, choice.label);
    } catch (error) {
      if (!(error instanceof TurnlogError && error.code === "stale_prompt")) throw error;
    }
  }
  return receipts;
}
