"""Real documents, spoilt in their structure or in their bytes."""

import json

NUMBERS = [0, 1, 2, 3, -1, 7, 99, 1000, 10**6, 10**9, 2**31, 2**53 - 1, 1 - 2**53, 2**63, 10**40]
TEXTS = [
    *("", " ", "0", "null", "é", "e\u0301", "İß", "😀", "\u202e", "\0", "\ud800", "a\r\nb"),
    *("{0}", "{", "%s", "<b>", "'; --", "../x", "$.a[0]", " - at `$[9]`", "²", "٣", "x" * 5000),
    *("0000-00-00T00:00:00.000Z", "9999-12-31T23:59:59.999Z", "f" * 64),
]
ODDITIES = [None, True, False, 0.5, 1e300, [], {}, [[]], [None], {"": {}}, {"type": []}]
SPLINTERS = [
    *(b"\0", b"\xff", b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\\", b"\\u0000", b'"'),
    *(b"\\ud800", b"[" * 2000, b'{"a":' * 2000, b"9" * 5000, b"1e999", b"NaN", b"-", b",", b"}"),
]


def places(value):
    """Every container and key in a document, with the path of field names that leads to it."""
    found, waiting = [], [(value, ())]
    for holder, path in waiting:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            here = (*path, key if isinstance(holder, dict) else "*")
            found.append((holder, key, here))
            if isinstance(holder[key], dict | list):
                waiting.append((holder[key], here))
    return found


def clone(value):
    return json.loads(json.dumps(value))


def mutated(document, rng, gently=False):
    """A copy with a few changes. Gentle ones keep types, and so get past a schema."""
    root = [clone(document)]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        kinds = {}
        for holder, key, path in places(root):
            kinds.setdefault(path, []).append((holder, key))
        # By kind, or a lone setting would be lost among hundreds of cards.
        alike = rng.choice(list(kinds.values()))
        values = [holder[key] for holder, key in alike]
        holder, key = rng.choice(alike)
        if not gently and rng.random() < 0.6:
            _break(holder, key, rng, holder is root)
            continue
        new = _tweaked(holder[key], values, rng)
        for each, its_key in alike if rng.random() < 0.25 and len(alike) < 500 else [(holder, key)]:
            each[its_key] = clone(new)
    return root[0]


def _tweaked(value, peers, rng):
    if len(peers) > 1 and rng.random() < 0.4:
        return rng.choice(peers)
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([value + 1, value - 1, -value, value * 10, 0, 1, *NUMBERS])
        case str():
            return rng.choice([value[1:], value.upper(), value + rng.choice(TEXTS), *TEXTS[:3]])
        case [_, *_]:
            kept = rng.sample(value, rng.randint(1, len(value)))
            return rng.choice([[], value[:1], value[:-1], value[::-1], value * 2, kept])
        case dict() if value:
            dropped = rng.choice(list(value))
            return {key: item for key, item in value.items() if key != dropped}
    return rng.choice(peers)


def _break(holder, key, rng, is_root):
    odd = clone(rng.choice(rng.choice([NUMBERS, TEXTS, ODDITIES])))
    how = rng.choice(["replace"] * 4 + ["nest"] + ([] if is_root else ["drop", "add"]))
    if how == "replace":
        holder[key] = odd
    elif how == "nest":
        for _ in range(rng.choice((1, 30, 70))):
            holder[key] = [holder[key]]
    elif how == "drop":
        del holder[key]
    elif isinstance(holder, dict):
        holder[rng.choice(TEXTS)] = odd
    else:
        holder.insert(key, odd)


def scrambled(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randint(0, len(data))
        end = start + rng.choice((0, 1, 1, 8, 200))
        data[start:end] = rng.choice(
            [b"", rng.randbytes(1), b"%d" % rng.randrange(10), data[start:end] * 2]
            + [rng.choice(SPLINTERS)] * 2
        )
    return bytes(data[: rng.randint(0, len(data))] if rng.random() < 0.1 else data)


def spoilt(document, rng):
    """The bytes of a file or of a body."""
    if rng.random() < 0.7:
        return json.dumps(mutated(document, rng)).encode()
    encoding = rng.choice(["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
    return scrambled(json.dumps(document, ensure_ascii=False).encode(encoding, "replace"), rng)


def odd(real, rng):
    """The bytes of a text: as it is, spoilt, or another."""
    other = str(rng.choice(NUMBERS + TEXTS)).encode(errors="surrogatepass")
    return rng.choice([real.encode(), other, scrambled(real.encode(), rng)])
