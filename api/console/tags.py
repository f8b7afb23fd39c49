"""The template tags that put the console's sentences into the reader's language."""

from typing import Any

from django.template import Context, Library
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from games.kit import Catalog, Message, Voice

register = Library()
_catalog = Catalog(__file__)


@register.simple_tag(takes_context=True)
def say(context: Context, english: str, plural: str = "", **values: Any) -> SafeString:
    """`{% say "of {last}" last=9 %}`. `plural="…"` with `count`, or `meaning="…"`, may follow.

    The sentence is escaped, and so is each value unless it is markup from `capture` or `bdi`.
    """
    voice = Voice(context["lang"])
    meaning = values.pop("meaning", "")
    slots = {name: f"{{{name}}}" for name in values}
    if plural:
        message = _catalog.plural(english, plural, values["count"], **slots)
    elif meaning:
        message = _catalog.context(meaning, english, **slots)
    else:
        message = _catalog(english, **slots)
    sentence = escape(voice.say(message))
    said = {name: voice.say(v) if isinstance(v, Message) else v for name, v in values.items()}
    return format_html(sentence, **said) if said else sentence


@register.simple_block_tag(takes_context=True)
def capture(context: Context, content: SafeString, name: str) -> str:
    """`{% capture "link" %}<a>…</a>{% endcapture %}` keeps markup, for a sentence to hold."""
    context[name] = content
    return ""
