// The player's money statement: each payment, its rule, and the move that caused it.

import { t } from "../catalog.js";
import { button, note } from "../controls.js";
import { fill, h } from "../dom.js";
import { client } from "../session.js";
import { money, signedMoney } from "../words.js";

const PAGE = 50;

/** The latest payment comes first. `goTo(seq)` shows a moment in the replay. */
export async function showStatement(id, goTo) {
  const lines = (await client.statement(id)).toReversed();
  const list = h("ol", { class: "statement", "data-testid": "statement" });
  const more = button("earlier-payments", t("Earlier"), () => draw(list.children.length * 4), "quiet");
  const see = (seq) => () => (list.closest("dialog").close(), goTo(seq));
  const line = ({ seq, text, rule, cause, amount, balance }) =>
    h(
      "li",
      {},
      h("span", {}, text),
      h("b", {}, signedMoney(amount)),
      h(
        "small",
        {},
        rule && t("Rule {rule}", { rule }),
        cause && button(`cause-${seq}`, t("See the move"), see(cause), "quiet"),
      ),
      h("small", {}, t("Cash: {amount}", { amount: money(balance) })),
    );
  function draw(count) {
    fill(list, lines.slice(0, count).map(line));
    more.hidden = count >= lines.length;
  }
  draw(PAGE);
  note(t("Your payments"), list, more);
}
