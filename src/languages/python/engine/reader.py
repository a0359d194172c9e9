"""Parses a program for the host, and compiles it with the calls that `guest.py` counts."""

import ast
import json
import marshal
import sys

from channel import tell

FILE = "<program>"
SIGNS = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)
LOOPS = (ast.While, ast.For, ast.AsyncFor)
LOAD = ast.Load()


def read():
    """Asks for a program. Tells its tree and its compiled code, or why it has none."""
    text, commands = json.loads(tell("source"))
    sys.setrecursionlimit(20_000)
    try:
        tree = ast.parse(text, FILE)
        described, calls = describe(tree, commands)
        for call in calls:
            call.args[:0] = [placed(ast.Constant, call, call.site), call.func]
            call.func = placed(ast.Name, call, "<at>", LOAD)
        tree.body = counted(tree.body)
        code = compile(tree, FILE, "exec")
    except SyntaxError as error:
        place = [error.lineno, error.offset, error.end_lineno, error.end_offset]
        tell("unparsed", text=json.dumps({"reason": error.msg, "place": place}))
    else:
        tell("parsed", text=described, detail=marshal.dumps(code).hex())


def describe(tree, commands):
    """Numbers the statements and the calls of commands. Gives the tree as JSON, and those calls."""
    calls = []
    sites = 0

    def plain(node):
        nonlocal sites
        kind = type(node)
        if isinstance(node, SIGNS):
            return kind.__name__
        is_command = kind is ast.Call and getattr(node.func, "id", None) in commands
        if is_command:
            calls.append(node)
        if is_command or isinstance(node, ast.stmt):
            node.site = sites
            sites += 1
        fields = vars(node) | {"node": kind.__name__}
        if kind is ast.Constant and not has_json(node.value):
            fields["value"] = "…"
        return fields

    return json.dumps(tree, default=plain, check_circular=False), calls


def has_json(value):
    is_number = isinstance(value, (int, float))
    return abs(value) < 2**53 if is_number else value is None or isinstance(value, str)


def placed(kind, near, *fields):
    """A new node, at the start of one of the program's."""
    line, column = near.lineno, near.col_offset
    return kind(*fields, lineno=line, col_offset=column, end_lineno=line, end_col_offset=column + 1)


def hook(name, node):
    """A call of one of the guest's hooks. No program can spell their names."""
    site = placed(ast.Constant, node, node.site)
    return placed(ast.Call, node, placed(ast.Name, node, name, LOAD), [site], [])


def hook_line(name, node):
    return placed(ast.Expr, node, hook(name, node))


def counted(body):
    return [line for statement in body for line in count(statement)]


def count(node):
    """The lines that take the place of one statement."""
    for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        for field in ("body", "orelse", "finalbody"):
            if lines := getattr(part, field, None):
                setattr(part, field, counted(lines))
    if isinstance(node, LOOPS):
        return count_loop(node)
    if isinstance(node, (ast.Try, ast.TryStar)):
        guard_limits(node)
    elif isinstance(node, (ast.With, ast.AsyncWith)):
        node.body = [guard_limits(placed(ast.Try, node, node.body, [], [], []), node)]
    return [node] if is_no_step(node) else [hook_line("<step>", node), node]


def is_no_step(node):
    """A docstring and a future import must also stay where they are, to mean what they do."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Global() | ast.Nonlocal():
            return True
        case ast.Expr(value=ast.Constant(value=str())) | ast.ImportFrom(module="__future__"):
            return True
    return False


def count_loop(loop):
    first = [hook_line("<enter>", loop)]
    if isinstance(loop, ast.While):
        loop.test = placed(ast.BoolOp, loop, ast.Or(), [hook("<step>", loop), loop.test])
    else:
        loop.body.insert(0, hook_line("<step>", loop))
        # A question that gives the loop its items is asked before any round, so it needs its own step.
        if any(hasattr(part, "site") for part in ast.walk(loop.iter)):
            first.append(hook_line("<step>", loop))
    return [placed(ast.Try, loop, [*first, loop], [], [], [hook_line("<leave>", loop)])]


def guard_limits(attempt, statement=None):
    """Python raises some limits as errors. This catches them before the program's own `except` can."""
    near = statement or attempt
    limits = placed(ast.Name, near, "<limits>", LOAD)
    attempt.handlers.insert(0, placed(ast.ExceptHandler, near, limits, None, [hook_line("<stop>", near)]))
    return attempt
