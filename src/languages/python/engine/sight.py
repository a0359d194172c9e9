"""Puts a program's variables into words, in a time that does not grow with their size.

It runs none of the program's own methods, so that looking at a value cannot change the program.
"""

import sys
from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

from channel import cut
from reader import FILE

MAX_VARIABLES = 12
MAX_ITEMS = 10
MAX_LENGTH = 200
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
NO_VARIABLES = (FunctionType, BuiltinFunctionType, ModuleType, type)


def list_variables(scope=None):
    """A line for each variable of a scope or, by default, each that the running line can see."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    lines = {}
    for scope in (frame.f_locals, frame.f_globals) if frame else (scope or {},):
        for name, value in islice(scope.items(), 20 * MAX_VARIABLES):
            is_shown = type(name) is str and name.isidentifier() and not name.startswith("__")
            if is_shown and name not in lines and not issubclass(type(value), NO_VARIABLES):
                lines[name] = f"{name} {cut(show(value), MAX_LENGTH)}\n"
            if len(lines) == MAX_VARIABLES:
                return "".join(lines.values())
    return "".join(lines.values())


def show(value, depth=2):
    kind = type(value)
    if kind is str:
        return repr(value[:MAX_LENGTH])
    if kind is int and value.bit_length() > 3 * MAX_LENGTH:
        return "a very large number"
    if value is None or kind in (int, bool, float, complex, range):
        return repr(value)
    if depth == 0:
        return "…"
    if issubclass(kind, dict):
        pairs = islice(dict.items(value), MAX_ITEMS + 1)
        return joined("{}", [f"{show(key, depth - 1)}: {show(item, depth - 1)}" for key, item in pairs])
    for base, brackets in BRACKETS.items():
        if issubclass(kind, base):
            items = [show(item, depth - 1) for item in islice(base.__iter__(value), MAX_ITEMS + 1)]
            return "set()" if base is set and not items else joined(brackets, items)
    return kind.__name__ + joined("()", [f"{name}={show(item, depth - 1)}" for name, item in fields_of(value)])


def fields_of(value):
    try:
        return list(islice(object.__getattribute__(value, "__dict__").items(), MAX_ITEMS + 1))
    except AttributeError:
        return []


def joined(brackets, parts):
    shown = parts[:MAX_ITEMS] + ["…"] * (len(parts) > MAX_ITEMS)
    return brackets[0] + ", ".join(shown) + brackets[1]
