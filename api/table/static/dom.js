// Builds elements. Text always stays text, and nothing here needs more than a strict CSP allows.
//
//   h("button", { class: ["card", chosen && "chosen"], onclick, "data-key": "card-3" }, name)
//   svg("circle", { r: 4, style: { fill: "var(--seat-0)" } })
//
// An attribute or child that is null, undefined or false is left out. Arrays are flattened.

export const h = (tag, attributes, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces an element's children. The focus and ticks return to those with the same `data-key`. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const ticked = parent.querySelectorAll("[type=checkbox][data-key]:checked");
  const twin = ({ dataset }) => parent.querySelector(`[data-key="${CSS.escape(dataset.key)}"]`);
  parent.replaceChildren(...present(children));
  for (const box of Array.from(ticked, twin)) if (box && !box.checked) box.click();
  const heir = focused?.dataset.key ? twin(focused) : focused;
  if (heir?.isConnected) heir.focus({ preventScroll: true });
}

const absent = (value) => value === null || value === undefined || value === false;
const present = (values) => values.flat(Infinity).filter((value) => !absent(value));

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (absent(value)) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "style") setStyle(element, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** Properties are spelled as in CSS: `{ "font-size": "2em", "--seat": "var(--seat-1)" }`. */
function setStyle(element, properties) {
  for (const [property, value] of Object.entries(properties)) {
    if (!absent(value)) element.style.setProperty(property, value);
  }
}
