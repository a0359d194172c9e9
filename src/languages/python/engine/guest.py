"""Runs one program. The memory is put back before each, so these globals always start as they are here.

Nothing here is a boundary: a program can reach all of it. The boundary is in `cpython.ts`.
"""

import builtins
import gc
import json
import marshal
import random
import sys
import time
import warnings
from array import array
from itertools import islice

from channel import cut, tell
from reader import FILE
from sight import list_variables, show

MODULES = """__future__ abc array bisect collections collections.abc copy dataclasses enum functools heapq
    itertools json math operator random re string sys time typing""".split()
# Python and those modules import these only when they come to need them, and by then there are no files.
NEEDED_LATER = "annotationlib inspect unicodedata weakref".split()
NO_SITE = -1
MAX_LINE = 2000

steps = 0
# Each step past this many is told to the host.
quiet = 0
is_traced = False
# Whether the debugger hears of each step. It may have had enough until the next turn.
is_watched = True
# Where the command that is beginning was called, if it was called by its own name.
call_site = None
has_chance = False
unfinished_line = ""
commands = {}
code = reached = entered = None
encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, ensure_ascii=False).encode
decode = json.JSONDecoder().scan_once


def settle():
    """Runs once, as the app is built."""
    for name in MODULES + NEEDED_LATER:
        __import__(name)
    sys.meta_path.clear()
    sys.path_importer_cache.clear()
    sys.modules["zipimport"]._zip_directory_cache.clear()
    sys.stdout = sys.stderr = Output()
    sys.setrecursionlimit(3000)
    warnings.simplefilter("ignore")
    time.sleep = lambda seconds: None
    gc.collect()
    gc.freeze()


def load():
    """Asks for a compiled program, and tells where in memory it will leave its footprints."""
    global code, is_traced, reached, entered
    compiled, sites, is_traced, known = json.loads(tell("program"))
    code = marshal.loads(bytes.fromhex(compiled))
    commands.update((name, make_command(name, *details)) for name, *details in known)
    # The last place is for `NO_SITE`.
    reached, entered = (array("d", [0]) * (sites + 1) for _ in range(2))
    tell("footprints", text=reached.buffer_info()[0], detail=entered.buffer_info()[0])


def run():
    hooks = {"<step>": step, "<at>": at, "<enter>": enter, "<leave>": leave, "<stop>": report}
    hooks["<limits>"] = (RecursionError, MemoryError)
    replaced = {"__import__": import_module, "input": refusal("input"), "open": refusal("open")}
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__builtins__ = vars(builtins) | replaced | commands | hooks
    try:
        exec(code, vars(main))
    except SystemExit:
        pass
    except BaseException:
        report()
    finish_line()
    step(NO_SITE, vars(main))


def step(site, last_variables=None):
    global steps, quiet, is_watched
    reached[site] = steps = steps + 1
    if steps > quiet:
        variables = list_variables(last_variables) if is_traced else ""
        quiet = int(tell("step", site, variables, steps))
        is_watched = quiet == 0


def enter(site):
    # The loop is marked as reached, after the last step and before the next.
    reached[site] = steps + 0.5
    entered[site] = steps + 1


def leave(site):
    entered[site] = 0


def at(site, command, /, *values, **named):
    global call_site
    if getattr(command, "is_command", False) is True:
        call_site = site
    return command(*values, **named)


def make_command(name, game_name, is_action, takes_value):
    def command(*values, **named):
        global call_site, quiet, is_watched
        site = reached.index(max(reached)) if call_site is None else call_site
        call_site = None
        values = (*values, *named.values())
        if values and not takes_value:
            raise TypeError(f"{name}() takes no values")
        if unfinished_line:
            finish_line()
        if is_action and is_traced and not is_watched:
            tell("glance", site, list_variables())
        answer = tell("command", site, game_name, as_json(values[:2]) if values else "[]")
        if answer != b"acted":
            return decode(answer.decode(), 0)[0]
        # The host counts a turn's steps from the first one that it hears of.
        quiet, is_watched = 0, True
        return None

    command.__name__ = command.__qualname__ = name
    command.is_command = True
    return command


def as_json(values):
    try:
        return encode(values)
    except (TypeError, ValueError):
        # The command then says that this is not what it takes.
        return encode([{"shown": show(value)} for value in values])


def import_module(name, globals=None, locals=None, fromlist=(), level=0):
    global has_chance
    if level > 0 or name not in MODULES:
        raise ModuleNotFoundError(f"No module named {name!r}. There are: {' '.join(MODULES)}")
    # With no clock and no true chance, a program does the same whenever it gets the same answers.
    # Where its random numbers start is one of those answers.
    if name == "random" and not has_chance:
        has_chance = True
        random.seed(int(tell("chance")))
    return sys.modules[name if fromlist else name.partition(".")[0]]


def refusal(name):
    def refuse(*values, **named):
        raise OSError(f"{name}() is not available")

    return refuse


class Output:
    def write(self, text):
        global unfinished_line
        start = 0
        while (end := text.find("\n", start)) >= 0:
            tell("print", text=cut(unfinished_line + text[start : min(end, start + MAX_LINE)], MAX_LINE))
            unfinished_line, start = "", end + 1
        unfinished_line = (unfinished_line + text[start : start + MAX_LINE])[:MAX_LINE]
        return len(text)

    def flush(self):
        pass


def finish_line():
    if unfinished_line:
        Output().write("\n")


def report(site=NO_SITE):
    """Tells of the error that is being handled, at its place in the program. It never returns."""
    error = sys.exception()
    innermost, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            innermost = trace
        trace = trace.tb_next
    place = ""
    if innermost:
        positions = innermost.tb_frame.f_code.co_positions()
        line, last_line, column, last_column = next(islice(positions, innermost.tb_lasti // 2, None))
        place = f"{line or 1}:{column or 0}:{last_line or 1}:{last_column or 0}"
    try:
        message = cut(str(error), 300)
    except Exception:
        message = "something that cannot be shown"
    finish_line()
    tell("threw", place, cut(type(error).__name__, 200), message)
