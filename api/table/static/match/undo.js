// The button that takes the viewer's last move back.

import { t } from "../catalog.js";
import { guarded } from "../controls.js";
import { h } from "../dom.js";
import { keepReceipt } from "../receipts.js";
import { client } from "../session.js";

const isShortcut = ({ key, ctrlKey, metaKey, shiftKey, repeat, target }) =>
  key?.toLowerCase() === "z" &&
  (ctrlKey || metaKey) &&
  !shiftKey &&
  !repeat &&
  !target.closest?.("input, textarea, dialog");

/** Ctrl+Z presses it too, except where that undoes typing. `undone` is given the new Match. */
export function undoButton(undone, signal) {
  let [offered, tooLate, timer] = [null, null, null];
  const element = h(
    "button",
    {
      type: "button",
      class: "undo",
      hidden: true,
      "aria-keyshortcuts": "Control+Z Meta+Z",
      "data-testid": "undo",
      onclick: guarded(undo),
    },
    t("Undo my move"),
  );

  async function undo() {
    const asked = offered;
    try {
      const match = await client.undo(asked, { signal });
      keepReceipt(match);
      await undone(match);
    } catch (error) {
      if (error.code === "cannot_undo") withdraw(asked.can_undo);
      if (!signal.aborted) throw error;
    }
  }

  function withdraw(seq) {
    tooLate = seq;
    if (offered?.can_undo === seq) element.hidden = true;
  }

  /** No event says that the move's deadline has passed, and a pause may have moved it: ask. */
  function askAtDeadline({ id, can_undo }, events) {
    clearTimeout(timer);
    const deadline = can_undo && events[can_undo - 1].data.deadline;
    if (!deadline) return;
    const ask = async () => {
      const now = await client.match(id).catch(() => null);
      if (now?.status === "playing" && now.can_undo !== can_undo) withdraw(can_undo);
    };
    timer = setTimeout(ask, (client.secondsLeft(deadline) + 1) * 1000);
  }

  /** `match` is the latest, and `present` is false in a replay. */
  function update(match, events, present) {
    if (match.can_undo !== offered?.can_undo) askAtDeadline(match, events);
    offered = match;
    element.hidden = !present || !match.can_undo || match.can_undo === tooLate;
  }

  function onkeydown(event) {
    if (element.hidden || !isShortcut(event)) return;
    event.preventDefault();
    element.click();
  }
  addEventListener("keydown", onkeydown, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { element, update };
}
