// Keeps what is being written in a form, through a change of page or a new sign-in.
// A draft belongs to one operator and one browser tab, and goes when they sign out.

const PREFIX = "turnlog.draft ";

function keep(form) {
  const key = `${PREFIX}${document.body.dataset.operator} ${form.dataset.draft}`;
  const fields = [...form.elements].filter(({ name, type }) => name && type !== "hidden");
  const save = () => {
    const given = fields.filter(({ type, checked }) => type !== "radio" || checked);
    sessionStorage.setItem(key, JSON.stringify(given.map(({ name, value }) => [name, value])));
  };
  // A form that the server sent back holds what was last submitted, which is newer.
  if ("returned" in form.dataset) save();
  for (const [name, value] of JSON.parse(sessionStorage.getItem(key)) ?? []) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  // On the document, so that it runs after the form's own listeners have changed other fields.
  for (const type of ["input", "change"]) {
    document.addEventListener(type, ({ target }) => target.form === form && save());
  }
}

document.querySelectorAll("form[data-draft]").forEach(keep);

document.querySelector(".c-self")?.addEventListener("submit", () => {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  }
});
