// Which events the story tells, and which of them are news to a seat.

const FILLER = ["decks_shuffled", "regions_reshuffled", "region_discarded"];

export function weigh({ type, data }, { you }) {
  const kind = type.replace("faraway.", "");
  if (FILLER.includes(kind)) return "filler";
  if (kind === "regions_revealed" || (kind === "sanctuaries_drawn" && data.seat === you))
    return "news";
}
