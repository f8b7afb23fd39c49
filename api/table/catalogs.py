"""The web table's translations: `locale/LANG.po` here and in each game's `table/`, sent as JSON."""

import gettext
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from api.table.folders import game_folders
from games.kit import catalogs, registry

PAGE = Path(__file__).parent


@require_safe
def catalog(request: HttpRequest) -> HttpResponse:
    """The catalogs in the first language of `?wishes=fr-CA,en` that the table has."""
    known = languages()
    tags = request.GET.get("wishes", "").split(",")
    wishes = (wish for tag in tags for wish in (tag, tag.partition("-")[0]))
    lang = next((wish for wish in wishes if wish in known), "en")
    return JsonResponse(in_language(lang, registry.slugs()))


def languages() -> dict[str, str]:
    """Each one's own name, by its tag."""
    paths = sorted(PAGE.glob("locale/*.po"))
    return {"en": "English"} | {path.stem: _own_name(path.stem) for path in paths}


def in_language(lang: str, slugs: Sequence[str]) -> dict[str, Any]:
    """The catalogs of the page and of these games."""
    folders = game_folders(tuple(slugs))
    return {
        "lang": lang,
        "languages": languages(),
        "page": _read(PAGE, lang),
        "games": {slug: _read(folder, lang) for slug, folder in folders.items()},
    }


@cache
def _own_name(lang: str) -> str:
    """What a language calls itself, or its tag if Babel doesn't know it."""
    from babel import Locale, UnknownLocaleError  # Here, so that start-up never loads Babel.

    try:
        return (Locale.parse(lang, sep="-").display_name or lang).capitalize()
    except (UnknownLocaleError, ValueError):
        return lang


@cache
def _read(folder: Path, lang: str) -> dict[str, Any] | None:
    """Translations by their English, and which plural form each count under 200 takes.

    The page may not evaluate a catalog's formula. No language's depends on more than the last two
    digits of a greater count.
    """
    path = folder / "locale" / f"{lang}.po"
    if not path.is_file():
        return None
    messages, plural = catalogs.read(path)
    form_of = gettext.c2py(plural)
    return {"messages": messages, "forms": [form_of(count) for count in range(200)]}
