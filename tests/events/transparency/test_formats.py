"""The tree and its formats, against a second implementation."""

import pytest

from events.transparency import merkle
from events.transparency.checkpoints import Checkpoint, LogKey
from events.transparency.entries import Entry
from events.transparency.proofs import Proof
from events.transparency.tiles import Tile
from tests.support import transparency
from tests.support.transparency import ForgedLog, strangers


def grown(entries, step):
    levels = {0: [], 1: [], 2: []}

    def tree():
        return merkle.Tree(lambda level, tile: levels[level][tile * 256 : tile * 256 + 256])

    for size in range(0, len(entries), step):
        levels[0] += map(merkle.leaf_hash, entries[size : size + step])
        for level, number, hash_ in tree().completed(size, len(levels[0])):
            assert number == len(levels[level])
            levels[level].append(hash_)
    return tree()


def test_roots_and_paths_at_every_earlier_size():
    entries = [str(n).encode() for n in range(770)]
    tree = grown(entries, 100)
    for size in (*range(10), 255, 256, 257, 511, 512, 513, 770):
        root = transparency.root(entries[:size])
        assert tree.root(size) == root
        for index in {0, size // 2, size - 1} if size else ():
            path, leaf = tree.path(index, size), merkle.leaf_hash(entries[index])
            assert path == transparency.path(entries[:size], index)
            assert merkle.root_from_path(leaf, index, size, path) == root
            assert merkle.root_from_path(leaf, index + 1, size, path) != root
            assert merkle.root_from_path(leaf, index, size, [*path, root]) is None


def test_a_tree_of_three_levels():
    entries = [str(n).encode() for n in range(65_793)]
    assert grown(entries, 40_000).root(len(entries)) == transparency.root(entries)


@pytest.mark.parametrize(
    ("path", "tile"),
    [
        ("0/000", (0, 0, 256)),
        ("2/x001/x234/067.p/255", (2, 1_234_067, 255)),
        ("entries/x001/000.p/1", (None, 1000, 1)),
        *((path, None) for path in ("00/000", "0/x000/001", "0/1", "0/000.p/256", "0/000.p/0")),
        *(
            (path, None)
            for path in ("0/000.p/300", "0/000.p/01", "0/001/002", "data/000", "0/000/")
        ),
    ],
)
def test_a_tile_has_one_path(path, tile):
    assert Tile.at(path) == tile


def test_a_checkpoint_needs_its_own_keys_signature_and_ignores_others():
    log, witness = ForgedLog(strangers(3)), ForgedLog(strangers(3), "witness.test", seed=2)
    key, note = LogKey.read(log.key), log.checkpoint()
    cosigned = note + witness.checkpoint().splitlines(keepends=True)[-1]
    assert Checkpoint.read(cosigned).is_signed_by(key)
    assert not Checkpoint.read(cosigned).is_signed_by(LogKey.read(witness.key))
    assert not Checkpoint.read(note.replace("\n3\n", "\n4\n")).is_signed_by(key)
    assert not Checkpoint.read(ForgedLog(strangers(3), seed=2).checkpoint()).is_signed_by(key)
    with pytest.raises(ValueError, match="/tlog/key"):
        LogKey.read(log.key.replace("log.test", "log.tost"))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.rstrip().encode(),
        lambda text: ("\n" + text.replace("\n", "  \n") + "\n\n").encode(),
    ],
)
def test_a_proof_reads_however_it_was_saved(save):
    text = ForgedLog(strangers(5)).proof(2)
    assert str(Proof.read(save(text))) == text


def test_an_entry_has_one_spelling():
    [text] = strangers(1)
    assert bytes(Entry.read(text)) == text
    others = b" " + text, text.replace(b"ab", b"AB"), text.replace(b'"seq', b'"previous":null,"seq')
    assert [Entry.read(other) for other in (*others, b"\xff", b"[]")] == [None] * 5
