"""Messages written in English, and the gettext catalogs that translate them."""

import gettext
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
CONTEXT_END = "\x04"
"""Between a context and its message in a key, as in gettext's compiled files."""

LANGUAGES = (ENGLISH, *sorted(po.stem for po in Path(__file__).with_name("locale").glob("*.po")))
"""English, and each language that the kit has a catalog for."""


class Translations(NamedTuple):
    """What one `.po` file holds."""

    forms: dict[str, tuple[str, ...]]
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


def translate(source: str, lang: str, key: str) -> tuple[tuple[str, ...], Callable[[int], int]]:
    """The forms that a source file's catalog has for a key, if any, and the rule that picks one."""
    path = _catalog_of(source, lang) if lang != ENGLISH else None
    found = read(path) if path else None
    if found and key in found.forms:
        return found.forms[key], _plural_rule(found.plural)
    return (), _plural_rule("n != 1")


@cache
def _catalog_of(source: str, lang: str) -> Path | None:
    folder = folder_of(Path(source).absolute())
    return path if folder and (path := folder / f"{lang}.po").is_file() else None


_plural_rule = cache(gettext.c2py)
