// The choice of the page's language.

import { lang, languages, setLang, t } from "./catalog.js";
import { select } from "./controls.js";

export const languageSelect = () =>
  select(
    {
      "aria-label": t("Language"),
      "data-testid": "lang",
      onchange: ({ target }) => setLang(target.value),
    },
    Object.entries(languages),
    lang,
  );
