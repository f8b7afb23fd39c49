"""Messages written in English, and the gettext catalogs that translate them."""

import gettext
import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

logger = logging.getLogger(__name__)

Forms = tuple[str, ...]
PluralRule = Callable[[int], int]

ENGLISH = "en"
CONTEXT_END = "\x04"
"""Between a context and its message in a key, as in gettext's compiled files."""

LANGUAGES = (ENGLISH, *sorted(po.stem for po in Path(__file__).with_name("locale").glob("*.po")))
"""English, and each language that the kit has a catalog for."""


class Translations(NamedTuple):
    """What one `.po` file holds."""

    forms: dict[str, Forms]
    """By key: the translation, or one for each plural form."""
    plural: str
    """The C expression in `n` that picks a plural form."""


def folder_of(source: Path) -> Path | None:
    """The nearest `locale/` beside a source file or above it, within its packages."""
    for folder in source.parents:
        if (folder / "locale").is_dir():
            return folder / "locale"
        if not (folder.parent / "__init__.py").exists():
            break
    return None


@cache
def read(path: Path) -> Translations:
    """A catalog's finished entries. Empty and fuzzy ones are left out, to be said in English."""
    from babel.messages.pofile import read_po  # Here, so that English never loads Babel.

    with path.open(encoding="utf-8-sig") as file:
        catalog = read_po(file, locale=path.stem, abort_invalid=True)
    forms = {}
    for entry in catalog:
        english = entry.id if isinstance(entry.id, str) else entry.id[0]
        said = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
        if english and said and all(said) and not entry.fuzzy:
            forms[entry.context + CONTEXT_END + english if entry.context else english] = said
    return Translations(forms, catalog.plural_expr)


def translate(source: str, lang: str, key: str, english: Forms) -> tuple[Forms, PluralRule]:
    """A message's forms in a language, and the rule that picks one. English where it has none."""
    found = _catalog_of(source, lang) if lang != ENGLISH else None
    if found and (forms := found.forms.get(key)):
        if all(fits(form, english) for form in forms):
            rule = _plural_rule(found.plural)
            return forms, lambda count: min(rule(count), len(forms) - 1)
        logger.warning("%s.po has other placeholders for %r, which stays in English", lang, key)
    return english, _plural_rule("n != 1")


def placeholders(*forms: str) -> set[tuple[str, str | None]]:
    """Each placeholder's name and spelling."""
    parts = [part for form in forms for part in Formatter().parse(form)]
    return {(name, spec) for _, name, spec, _ in parts if name is not None}


def fits(form: str, english: Forms) -> bool:
    """Whether a form has its English's placeholders. A plural's may leave out the count."""
    try:
        used = placeholders(form)
    except ValueError:
        return False
    known = placeholders(*english)
    spare = {(name, spec) for name, spec in known if len(english) > 1 and name == "count"}
    return known - spare <= used <= known


@cache
def _catalog_of(source: str, lang: str) -> Translations | None:
    folder = folder_of(Path(source).absolute())
    return _readable(folder / f"{lang}.po") if folder else None


@cache
def _readable(path: Path) -> Translations | None:
    """A catalog, if it is there. One that is damaged costs its own words, and no request."""
    from babel.messages.pofile import PoFileError

    try:
        return read(path) if path.is_file() else None
    except (PoFileError, ValueError) as error:
        logger.error("%s is not a .po file in UTF-8, so its words stay in English: %s", path, error)
        return None


_plural_rule = cache(gettext.c2py)
