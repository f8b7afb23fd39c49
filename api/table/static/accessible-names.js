// Accessible names for the buttons of a drawing.

/**
 * Makes each labelled button's name hold the words that are drawn on it, so that someone who
 * speaks to their computer can say what they see. Gives `root`.
 */
export function nameAsShown(root) {
  for (const control of root.querySelectorAll(":is(button, [role=button])[aria-label]")) {
    const texts = [...control.querySelectorAll("*")].filter(
      ({ firstElementChild, textContent }) => !firstElementChild && textContent,
    );
    for (const text of texts.slice(0, -1)) text.after(" ");
    const shown = control.textContent.replace(/\s+/g, " ").trim();
    const label = control.getAttribute("aria-label");
    // Whole words only: a drawn "2" is not in "$2,000".
    if (!texts.length || ` ${label.replaceAll(". ", " ")} `.includes(` ${shown} `)) continue;
    const [first, ...rest] = label.split(". ");
    const parts = shown.includes(first) ? [shown, ...rest] : [label, shown];
    control.setAttribute("aria-label", parts.join(". "));
  }
  return root;
}
