"""The docstrings under a class's fields, which Python keeps only in the source."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def of_fields(shape: type) -> dict[str, str]:
    """Inherited ones too. A class with no source has none."""
    found: dict[str, str] = {}
    for parent in reversed(shape.__mro__):
        if getattr(parent, "__annotations__", None):
            found |= _of_module(parent.__module__).get(parent.__name__, {})
    return found


@cache
def _of_module(name: str) -> dict[str, dict[str, str]]:
    try:
        tree = ast.parse(inspect.getsource(sys.modules[name]))
    except (KeyError, OSError, TypeError):
        return {}
    return {node.name: _of_class(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _of_class(node: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(ast.Constant(str(text))):
                found[field] = inspect.cleandoc(text)
    return found
