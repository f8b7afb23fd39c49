"""Finds the messages in the source, and checks or updates the `.po` files that translate them."""

import ast
import io
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from games.kit.catalogs import fits, placeholders

ROOT = Path(__file__).parents[2]
PACKAGES = ("api", "config", "events", "games")
KEYWORDS = {"t": None, "plural": (1, 2), "context": ((1, "c"), 2)}
"""The functions of JavaScript that take messages, in Babel's notation."""

_SAY_TAG = re.compile(r'{% say "([^"]*)"(?: plural="([^"]*)")?(?: meaning="([^"]*)")?')
_FRENCH = re.compile(r"[a-z][àâçèéêîôù][a-z]| (à|est|une|les|des|pas|vous) ")
_ELIDES = re.compile(r"\b(de|du|au|le|la|\w*que) {(\w+:seat|who)}", re.IGNORECASE)
_HEADER = """msgid ""
msgstr ""
"Language: {lang}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural}\\n"

"""


class Entry(NamedTuple):
    context: str
    english: str
    plural: str = ""

    @property
    def id(self):
        return (self.english, self.plural) if self.plural else self.english


def in_python(source):
    """Raises if a call doesn't give exactly the values that its placeholders name."""
    for call in ast.walk(ast.parse(source.read_text("utf-8"))):
        match call:
            case ast.Call(ast.Name("_"), [ast.Constant(english)]):
                entry, given = Entry("", english), set()
            case ast.Call(
                ast.Attribute(ast.Name("_"), "plural"), [ast.Constant(one), ast.Constant(many), _]
            ):
                entry, given = Entry("", one, many), {"count"}
            case ast.Call(
                ast.Attribute(ast.Name("_"), "context"),
                [ast.Constant(context), ast.Constant(english)],
            ):
                entry, given = Entry(context, english), set()
            case ast.Call(ast.Name("_") | ast.Attribute(ast.Name("_"), "plural" | "context")):
                raise ValueError(f"{source}:{call.lineno}: a message must be a plain string")
            case _:
                continue
        named = {name for name, _ in placeholders(entry.english, entry.plural)} | given
        given |= {keyword.arg for keyword in call.keywords}
        if None not in given and named != given:
            odd = ", ".join(sorted(named ^ given))
            raise ValueError(f"{source}:{call.lineno}: placeholders and values differ in {odd}")
        yield entry


def in_javascript(source):
    with source.open("rb") as file:
        options = {"jsx": False, "parse_template_string": True}
        for _, text, _, context in extract("javascript", file, KEYWORDS, options=options):
            yield Entry(context or "", *([text] if isinstance(text, str) else text))


def in_template(source):
    for english, plural, context in _SAY_TAG.findall(source.read_text("utf-8")):
        yield Entry(context, english, plural)


_READERS = {
    ".py": (in_python, "Catalog(__file__)"),
    ".js": (in_javascript, ""),
    ".html": (in_template, ""),
}


def messages(root=ROOT, packages=PACKAGES):
    """By `locale/` folder, the messages of the files that are nearest to it."""
    found = defaultdict(set)
    for path in (path for package in packages for path in sorted((root / package).rglob("*"))):
        if path.suffix == ".po":
            found.setdefault(path.parent, set())
        elif path.suffix in _READERS:
            reader, sign = _READERS[path.suffix]
            if sign in path.read_text("utf-8") and (entries := set(reader(path))):
                above = [up / "locale" for up in path.parents if root in up.parents]
                found[next(filter(Path.is_dir, above), above[0])] |= entries
    return found


def load(path):
    """A file's catalog, and its translations by entry."""
    text = path.read_text("utf-8-sig") if path.exists() else ""
    catalog = read_po(io.StringIO(text), locale=path.stem, abort_invalid=True)
    entries = {}
    for old in catalog:
        if old.id:
            english = old.id if old.pluralizable else [old.id]
            entries[Entry(old.context or "", *english)] = old
    return catalog, entries


def faults(path, wanted):
    """What is missing, stale or mismatched in one file."""
    catalog, entries = load(path)
    for entry in sorted(entries.keys() - wanted):
        yield f"{path}: no longer in the code: {entry.english!r}"
    for entry in sorted(wanted):
        said = entries[entry].string if entry in entries and not entries[entry].fuzzy else ""
        forms = [said] if isinstance(said, str) else said
        if not all(forms) or len(forms) != (catalog.num_plurals if entry.plural else 1):
            yield f"{path}: not translated: {entry.english!r}"
        elif not all(fits(form, entry.id if entry.plural else (entry.english,)) for form in forms):
            yield f"{path}: placeholders differ: {entry.english!r}"
        elif path.stem == "fr" and any(map(_ELIDES.search, forms)):
            yield f"{path}: wrong before a name that starts with a vowel: {entry.english!r}"


def update(path, wanted, new=None):
    """Rewrite a file with these entries, sorted. `new` gives translations for some of them."""
    old, entries = load(path)
    if not path.exists():  # The kit's catalog gives the language's plural rule.
        old = load(ROOT / "games/kit/locale" / path.name)[0]
    new = new or {}
    catalog = Catalog(locale=path.stem)
    catalog.mime_headers = [("Plural-Forms", old.plural_forms)]
    for entry in sorted(wanted, key=lambda entry: (entry.english, entry.context)):
        kept = entries.get(entry)
        said = new.get(entry, kept and kept.string)
        added = catalog.add(entry.id, said, context=entry.context or None)
        added.flags = {"fuzzy"} if kept and kept.fuzzy else set()
        added.user_comments = kept.user_comments if kept else []
    body = io.BytesIO()
    write_po(body, catalog, width=None, omit_header=True)
    text = _HEADER.format(lang=path.stem, plural=old.plural_forms) + body.getvalue().decode()
    path.parent.mkdir(exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n", "utf-8")


def inline_french(source):
    """The lines of a Python file that hold French, or choose between it and English."""
    tree = ast.parse(source.read_text("utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                ast.Name("voice" | "v" | "Text" | "BadDocument"), [first, second]
            ) | ast.Call(ast.Attribute(attr="voice"), [first, second]) if any(
                isinstance(text, ast.Constant | ast.JoinedStr) for text in (first, second)
            ):
                yield node.lineno
            case ast.keyword("fr") | ast.Attribute(ast.Name("voice" | "v"), "french"):
                yield node.lineno
            case ast.Constant(str(text)) if node not in docstrings and _FRENCH.search(text):
                yield node.lineno


def languages(root=ROOT):
    return {path.stem for path in (root / "games/kit/locale").glob("*.po")}


def main(new_languages):
    left = []
    for folder, wanted in messages().items():
        for lang in sorted(languages() | set(new_languages)):
            update(path := folder / f"{lang}.po", wanted)
            left += faults(path, wanted)
    print("\n".join(left) or "Every message is translated.")


if __name__ == "__main__":
    main(sys.argv[1:])
