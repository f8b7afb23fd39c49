import subprocess
import sys

import pytest

from games.kit import BadDocument, Catalog, Illegal, Text, Voice, convert


def test_each_language_has_its_own_money_lists_and_seats():
    en, fr = Voice("en", ["Ada", None]), Voice("fr")
    assert (en.money(-1500), fr.money(-1500)) == ("-$1,500", "-1\u202f500\u00a0$")
    assert (en.join([1, 2, 3]), fr.join([1, 2]), en.join([])) == ("1, 2 and 3", "1 et 2", "")
    assert (en.seat(0), en.seat(1), fr.seat(0)) == ("Ada", "Seat 2", "Siège 1")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_two_seats_are_called_alike_whatever_people_call_themselves(lang):
    unclaimed = Voice(lang, bots=[0, 9])
    copies = [unclaimed.seat(seat) for seat in (0, 1, 9)]
    copies += [Voice(lang, [name]).seat(0) for name in copies]
    voice = Voice(lang, [None, None, *copies], bots=[0, 9])
    assert len({voice.seat(seat) for seat in range(10)}) == 10


def test_a_name_that_reads_like_a_seat_or_a_bot_is_quoted():
    voice = Voice("en", ["Seat 2", None, None, "bot  COSMO", "Seattle 2"], bots=[2])
    assert voice.join(map(voice.seat, range(5))) == (
        "“Seat 2”, Seat 2, Bot Cosmo, “bot  COSMO” and Seattle 2"
    )


def test_a_plain_string_serves_as_a_refusal_in_every_language():
    refusal = Illegal("A1", "Too much.")
    assert (str(refusal), Voice("fr").say(refusal.text)) == ("A1: Too much.", "Too much.")


def test_a_right_to_left_name_is_isolated():
    voice = Voice("en", ["דנה", "نور", "Zoé"])
    assert [*map(voice.seat, range(3))] == ["\u2068דנה\u2069", "\u2068نور\u2069", "Zoé"]


FRENCH = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);"

msgid "{who:seat} pays {sum:money} for {things:list}."
msgstr "{who:seat} paie {sum:money} pour {things:list}."

msgid "{count} pig"
msgid_plural "{count} pigs"
msgstr[0] "{count} cochon"
msgstr[1] "{count} cochons"

msgctxt "verb"
msgid "Bank"
msgstr "Empocher"

msgid "Bank"
msgstr "Banque"
"""


@pytest.fixture
def catalog(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/fr.po").write_text(FRENCH, "utf-8")
    return Catalog(str(tmp_path / "pig.py"))


def test_a_message_is_made_once_and_said_in_any_language(catalog):
    things = [catalog.plural("{count} pig", "{count} pigs", 0), Text("hay", "du foin"), "{sum}"]
    message = catalog(
        "{who:seat} pays {sum:money} for {things:list}.", who=0, sum=1500, things=things
    )
    assert Voice("en", ["{who}%s"]).say(message) == "{who}%s pays $1,500 for 0 pigs, hay and {sum}."
    assert (
        Voice("fr", ["{who}%s"]).say(message)
        == "{who}%s paie 1\u202f500\u00a0$ pour 0 cochon, du foin et {sum}."
    )


def test_a_context_tells_two_meanings_apart(catalog):
    verb, noun = catalog.context("verb", "Bank"), catalog("Bank")
    assert (verb.en, verb.fr, noun.en, noun.fr) == ("Bank", "Empocher", "Bank", "Banque")


def test_what_is_not_translated_is_said_in_english(catalog):
    assert catalog.plural("{count} cow", "{count} cows", 0).fr == "0 cows"
    assert catalog("{{{word!r}}} {share:.1f}", word="a", share=0.25).fr == "{'a'} 0.2"
    assert Voice("de").say(catalog("Bank")) == "Bank"
    assert Voice("fr").say(convert({"en": "Boston"}, Text)) == "Boston"


@pytest.mark.parametrize(
    ("saved", "said", "logged"),
    [
        ('\ufeffmsgid "Pay {sum}"\r\nmsgstr "Réglez {sum}"'.encode(), "Réglez 5", ""),
        (b'msgid "Pay {sum}"\nmsgstr "Payez {somme}"', "Pay 5", "other placeholders for 'Pay"),
        (b'msgid "Pay {sum}"\nmsgstr "R\xe9glez {sum}"', "Pay 5", "fr.po is not a .po file in UTF"),
        (b'msgid "Pay {sum}"\nPayez', "Pay 5", "fr.po is not a .po file"),
    ],
)
def test_a_translators_slip_is_logged_and_said_in_english(
    catalog, tmp_path, caplog, saved, said, logged
):
    (tmp_path / "locale/fr.po").write_bytes(saved)
    assert catalog("Pay {sum}", sum=5).fr == said
    assert logged in caplog.text and bool(caplog.text) == bool(logged)


def test_games_that_give_pairs_keep_working(catalog):
    assert [Voice(lang)("pig", "cochon") for lang in ("en", "fr", "de")] == ["pig", "cochon", "pig"]
    assert Illegal("P1", Text("No.", "Non.")).text.fr == "Non."
    assert Illegal("P1", catalog("Bank")).text.fr == BadDocument(catalog("Bank")).french == "Banque"
    assert (BadDocument("no", "non").french, BadDocument("no").french) == ("non", None)


@pytest.mark.one_stack
def test_english_does_not_load_babel():
    program = (
        "import sys; from games.kit import Voice; v = Voice();"
        "v.money(1000), v.join([1, 2]), v.seat(0); sys.exit('babel' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
