// What the host of an open table sees and may do: who is expected, kicking, starting, cancelling.

import { t } from "../catalog.js";
import { button, dialog } from "../controls.js";
import { fill, h } from "../dom.js";
import { client } from "../session.js";
import { seatName } from "../words.js";

const names = new Map();

export function hostControls(match, accept) {
  const { id, host, seats, reserved = [], declined = [] } = match;
  const others = seats.filter(({ player }) => player && player.id !== host);
  const expected = reserved.filter((who) => !others.some(({ player }) => player.id === who));
  const lines = [
    ...others.map((seat) => seatedLine(id, seat, accept)),
    ...expected.map((who) => h("li", {}, t("Waiting for {name}…", { name: nameOf(who) }))),
    ...declined.map((who) =>
      h("li", { class: "problem" }, t("{name} has declined.", { name: nameOf(who) })),
    ),
  ];
  const start = async () => accept(await client.start(id));
  async function cancel() {
    await client.cancel(id);
    location.hash = "#/";
  }
  const label = t("Close the table");
  const confirm = () =>
    dialog(
      t("Close the table?"),
      h("p", {}, t("Those who are waiting will lose their seats.")),
      label,
      cancel,
    );
  return [
    lines.length > 0 && h("ul", { class: "invited", "data-testid": "invited" }, lines),
    h(
      "div",
      { class: "row" },
      button("start", t("Start with bots"), start),
      button("close-table", label, others.length ? confirm : cancel, "danger"),
    ),
  ];
}

function seatedLine(id, seat, accept) {
  const name = () => h("bdi", {}, seatName(seat));
  const label = t("Remove");
  const warning = () => t("{name} will not be able to join this table again.", { name: name() });
  const kick = () => client.kick(id, seat.player.id).then(accept);
  const confirm = () => dialog(t("Remove this player?"), h("p", {}, warning()), label, kick);
  const control = button(`kick-${seat.player.id}`, label, confirm, "quiet");
  control.ariaLabel = `${label} ${seatName(seat)}`;
  return h("li", { class: "seated" }, name(), control);
}

/** The Match has only the id of a player who hasn't sat down: the name is filled in when it comes. */
function nameOf(id) {
  const element = h("bdi", {}, t("a player"));
  if (!names.has(id)) names.set(id, client.player(id));
  names.get(id).then(
    ({ name }) => fill(element, name),
    () => names.delete(id),
  );
  return element;
}
