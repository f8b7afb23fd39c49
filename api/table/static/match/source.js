// Where a match's page gets its match from. An opened log has another source: replay/recorded.js.

import { client } from "../session.js";
import { Feed } from "./feed.js";
import { History } from "./history.js";

export const servedSource = (id, invite) => ({
  feed: new Feed(id, invite),
  game: (slug) => client.game(slug),
  edition: (digest) => client.edition(digest),
  timeline: async () => (await client.timeline(id, { invite })).results,
  history: (as) => new History(id, invite, as),
});
