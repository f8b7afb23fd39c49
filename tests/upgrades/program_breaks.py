"""What a program written against one of describe.py's descriptions would miss in a later one."""

BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_WIDER = {(None, "?"), (None, "+"), (None, "*"), ("?", "*"), ("+", "*")}


def breaks(then, now):
    """A sentence for each."""
    for name in sorted(set(then["settings"]) - set(now["settings"])):
        yield f"the setting {name} is no longer read"
    yield from _each(then["commands"], now["commands"], "turnlog ", _command)
    yield from _each(then["tasks"], now["tasks"], "the task ", _definition)
    yield from _each(then["python"], now["python"], "", _definition)


def _each(then, now, prefix, compare):
    for name in then:
        if name in now:
            yield from compare(then[name], now[name], prefix + name)
        else:
            yield f"{prefix}{name} is gone"


def _command(then, now, where):
    yield from _each(then, now, f"{where} ", _argument)
    for name, argument in now.items():
        if argument["required"] and not then.get(name, {}).get("required"):
            yield f"{where} now requires {name}"


def _argument(then, now, where):
    if now["nargs"] != then["nargs"] and (then["nargs"], now["nargs"]) not in _WIDER:
        yield f"{where} takes another number of values"
    if then["default"] is not None and now["default"] != then["default"]:
        yield f"{where} has another default"
    if now["choices"] and not (then["choices"] and set(then["choices"]) <= set(now["choices"])):
        yield f"{where} takes fewer values"


def _definition(then, now, where):
    if then.get("parameters") is not None:
        yield from _parameters(then["parameters"], now.get("parameters") or [], where)
    if then.get("tag") != now.get("tag"):
        yield f"{where} has another tag"
    for name in sorted(set(now.get("abstract", ())) - set(then.get("abstract", ()))):
        yield f"{where} now requires a subclass to define {name}"
    yield from _each(then.get("members", {}), now.get("members", {}), f"{where}.", _definition)


def _parameters(then, now, where):
    kept = []
    for place, old in enumerate(then):
        name, kind = old["name"], old["kind"]
        if kind.startswith("VAR_"):
            same = [new for new in now if new["kind"] == kind]
        elif kind == "POSITIONAL_ONLY":
            same = now[place : place + 1]
        else:
            same = [n for n in now if n["name"] == name and n["kind"] != "POSITIONAL_ONLY"]
        kept += same
        if not same:
            yield f"{where} no longer takes {name}"
        elif kind in BY_PLACE and (now.index(same[0]) != place or same[0]["kind"] not in BY_PLACE):
            yield f"{where} takes {name} in another place"
        elif same[0]["required"] and not old["required"]:
            yield f"{where} now requires {name}"
        elif "default" in old and same[0].get("default", ...) != old["default"]:
            yield f"{where} has another default for {name}"
    for new in now:
        if new not in kept and new["required"] and not new["kind"].startswith("VAR_"):
            yield f"{where} now requires {new['name']}"
