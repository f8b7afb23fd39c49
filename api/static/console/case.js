// The workbench works without this. It adds the drawn table, scrolling and two keys.

import { loadTable } from "../table/tables.js";

function centre(row, pane) {
  if (!row || !pane) return;
  const offset = row.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollTop += offset - pane.clientHeight / 2 + row.clientHeight / 2;
}

/** Where a game has no table, or its table fails, the view stays on the page as JSON. */
async function drawTable(felt) {
  const scene = JSON.parse(felt.dataset.scene);
  const draw = await loadTable(scene.game);
  if (!draw) return;
  const edition = await (await fetch(`/api/v1/editions/${scene.edition}`)).json();
  felt.replaceChildren(draw({ ...scene, edition, act: null }));
  felt.hidden = false;
  document.getElementById("view").open = false;
}

centre(document.querySelector('[aria-current="step"]'), document.querySelector(".c-timeline ol"));
document.querySelector(".c-grid tr[aria-current]")?.scrollIntoView({ block: "nearest" });

// A rejected dispute has no remedy.
document.querySelector(".c-ruling")?.addEventListener("change", ({ target }) => {
  const { outcome, remedy } = target.form.elements;
  if (target.name === "outcome" && target.value === "rejected") remedy.value = "none";
  else if (target.name === "remedy" && target.value !== "none") outcome.value = "upheld";
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || target.matches("input, textarea")) return;
  document.querySelector(`.c-jump [data-key="${CSS.escape(key)}"]`)?.click();
});

const felt = document.querySelector("[data-scene]");
if (felt) await drawTable(felt);
