"""Every message has its French, and the check that says so can fail."""

import pytest

from tests.support import catalogs

pytestmark = pytest.mark.one_stack


def test_every_message_has_its_french_and_no_french_is_stale():
    found = catalogs.messages()
    assert catalogs.ROOT / "games/kit/locale" in found
    faults = [f for folder in found for f in catalogs.faults(folder / "fr.po", found[folder])]
    assert not faults, "Run `make catalogs`, and translate:\n" + "\n".join(faults)


def test_no_french_is_written_in_the_code():
    sources = [path for top in catalogs.PACKAGES for path in (catalogs.ROOT / top).rglob("*.py")]
    assert [f"{path}:{n}" for path in sources for n in catalogs.inline_french(path)] == []


@pytest.mark.parametrize(
    "code",
    [
        'voice("Pay", "Payez")',
        'self.voice(f"Pay {sum}", f"Payez {sum}")',
        'Text("Pay", "Payez")',
        '_("Pay", fr="Payez")',
        'pair = ("Too late", "Il est trop tard")',
        "many = count > 1 or voice.french",
    ],
)
def test_an_inline_pair_is_found(tmp_path, code):
    (tmp_path / "pig.py").write_text(code)
    assert set(catalogs.inline_french(tmp_path / "pig.py")) == {1}


def test_french_that_is_wrong_for_alice_is_found(tmp_path):
    (tmp_path / "fr.po").write_text('msgid "{x:seat} owns it"\nmsgstr "La ville de {x:seat}"')
    (fault,) = catalogs.faults(tmp_path / "fr.po", {catalogs.Entry("", "{x:seat} owns it")})
    assert "wrong before a name" in fault


def messages_of(tmp_path, name, source):
    (tmp_path / "pig").mkdir()
    (tmp_path / "pig" / name).write_text(source)
    return catalogs.messages(tmp_path, ["pig"])[tmp_path / "pig/locale"]


@pytest.mark.parametrize(
    ("french", "fault"),
    [
        ("", "not translated"),
        ('msgid "Pay {sum:money}"\nmsgstr ""', "not translated"),
        ('#, fuzzy\nmsgid "Pay {sum:money}"\nmsgstr "Payez {sum:money}"', "not translated"),
        ('msgid "Pay {sum:money}"\nmsgstr "Payez {somme:money}"', "placeholders differ"),
        ('msgid "Pay {sum:money}"\nmsgstr "Payez {sum}"', "placeholders differ"),
        ('msgid "Pay {sum:money}"\nmsgstr "Payez {sum:money"', "placeholders differ"),
        ('msgid "Pay {sum:money}"\nmsgstr "Payez"', "placeholders differ"),
        ('msgid "Pay"\nmsgstr "Payez"', "no longer in the code"),
    ],
)
def test_the_check_names_what_is_wrong(tmp_path, french, fault):
    wanted = messages_of(tmp_path, "pig.py", '_ = Catalog(__file__)\n_("Pay {sum:money}", sum=1)')
    (tmp_path / "fr.po").write_text(french)
    assert fault in next(catalogs.faults(tmp_path / "fr.po", wanted))


@pytest.mark.parametrize("call", ['_("Pay {sum}")', '_("Pay", sum=1)', '_(f"Pay {sum}")'])
def test_a_call_must_give_a_plain_string_and_its_values(tmp_path, call):
    with pytest.raises(ValueError, match=r"pig\.py:2"):
        messages_of(tmp_path, "pig.py", f"_ = Catalog(__file__)\n{call}")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", '_ = Catalog(__file__); _("A"); _.plural("B", "Bs", n); _.context("c", "C")'),
        ("a.js", 't("A", {x: "y"}); t.plural("B", "Bs", n); `${t.context("c", "C")}`'),
        ("a.html", '{% say "A" %}{% say "B" plural="Bs" count=n %}{% say "C" meaning="c" %}'),
    ],
)
def test_an_update_adds_and_drops_entries_and_keeps_translations(tmp_path, name, source):
    wanted = messages_of(tmp_path, name, source)
    assert wanted == {("", "A", ""), ("", "B", "Bs"), ("c", "C", "")}
    path = tmp_path / "fr.po"
    path.write_text('msgid "A"\nmsgstr "Un"\n\nmsgid "Old"\nmsgstr "Vieux"')
    catalogs.update(path, wanted)
    assert [fault.split(": ", 1)[1] for fault in catalogs.faults(path, wanted)] == [
        "not translated: 'B'",
        "not translated: 'C'",
    ]
