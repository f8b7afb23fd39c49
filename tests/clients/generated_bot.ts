// Plays a match through openapi-fetch, on the types that openapi-typescript made.

import createClient from "openapi-fetch";
import type { paths } from "./theirs.js";

export async function play(baseUrl: string) {
  const body = { name: `generated ${Math.random().toString(36).slice(2, 10)}` };
  const session = await createClient<paths>({ baseUrl }).POST("/api/v1/players", { body });
  const headers = { Authorization: `Bearer ${session.data!.token}` };
  const api = createClient<paths>({ baseUrl, headers });
  const terms = { game: "faraway", seats: 2, bots: 1, options: {} } as const;
  const created = await api.POST("/api/v1/matches", { body: terms });
  const params = { path: { match_id: created.data!.id } };
  for (;;) {
    const match = (await api.GET("/api/v1/matches/{match_id}", { params })).data!;
    if (match.game !== "faraway") throw new Error(match.game);
    if (match.result) return `${match.status} ${match.view.round}`;
    if (match.prompt) {
      const body = { action: match.prompt.choices[0].action, prompt: match.prompt.id };
      const { error } = await api.POST("/api/v1/matches/{match_id}/actions", { params, body });
      if (error) throw new Error(error.detail);
    } else await new Promise((wake) => setTimeout(wake, 20));
  }
}
