"""Compare Playtrace with the CPython that runs this script, over the programs in tests/programs.

    python3 tests/cpython/compare.py PATH_TO_PLAYTRACE [NAME...]

Each program's output and exit status must match, recorded and unrecorded. So must the statements
run in the main file, and the built-in data held by the innermost frame before each of them.
NAME.in, if there is one, is the standard input. Files called *_part.py are only imported.
"""

import ast
import builtins
import json
import shutil
import subprocess
import sys
import tempfile
import types
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parent.parent / "programs"
TIMEOUT = 120
PROBE, LOOP = "__probe__", "__loop__"
SCALARS = (type(None), bool, int, float, complex, str, bytes, range)
CONTAINERS = (list, tuple, set, frozenset, dict)

# A statement's line, and each variable's repr, or None where it is not built-in data.
Step = tuple[int, dict[str, str | None]]


def call(function: str, line: int, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function, ast.Load()), [ast.Constant(line), *arguments], [])


class Prober(ast.NodeTransformer):
    """Adds a call before each step. An `elif` is an `if` inside an `else`, so it needs no rule."""

    def __init__(self) -> None:
        self.docstrings: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> Any:
        documented = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
        if isinstance(node, documented) and ast.get_docstring(node) is not None:
            self.docstrings.add(node.body[0])
        self.generic_visit(node)
        if not isinstance(node, ast.stmt) or node in self.docstrings or isinstance(node, ast.Global | ast.Nonlocal):
            return node
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            return node
        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.Or(), [call(PROBE, node.lineno), node.test])
            return node
        if isinstance(node, ast.For):
            node.iter = call(LOOP, node.lineno, node.iter)
        return [ast.Expr(call(PROBE, node.lineno)), node]


def is_data(value: Any, within: tuple[int, ...] = ()) -> bool:
    if type(value) not in CONTAINERS:
        return type(value) in SCALARS
    items = [*value, *value.values()] if type(value) is dict else value
    return id(value) in within or all(is_data(item, (*within, id(value))) for item in items)


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def record(program: str, report: str) -> None:
    """Run a program with probes in this process, and write its steps to `report`."""
    steps: list[Step] = []

    def probe(line: int, depth: int = 1) -> None:
        names = sys._getframe(depth).f_locals.items()
        variables = {name: repr(value) if is_data(value) else None for name, value in names if not is_dunder(name)}
        steps.append((line, variables))

    def loop(line: int, iterable: Any) -> Iterator[Any]:
        for item in iterable:
            yield item
            probe(line, depth=2)

    tree = ast.fix_missing_locations(Prober().visit(ast.parse(Path(program).read_bytes())))
    vars(builtins).update({PROBE: probe, LOOP: loop})
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = program
    sys.argv, sys.path[0] = [program], str(Path.cwd())
    try:
        exec(compile(tree, program, "exec"), vars(module))  # noqa: S102
    finally:
        Path(report).write_text(json.dumps(steps))


def execute(program: Path, *command: str) -> subprocess.CompletedProcess[str]:
    """Run a command in a fresh copy of the program's folder, as programs write files."""
    typed = program.with_suffix(".in")
    stdin = typed.read_text(encoding="utf-8") if typed.exists() else ""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(program.parent, Path(scratch) / "programs")
        return subprocess.run(
            command, check=False, cwd=folder, input=stdin, capture_output=True, encoding="utf-8", timeout=TIMEOUT
        )


def shape(node: ast.AST) -> str:
    """Describe a parsed repr in a way that ignores the order of sets."""
    children = [shape(child) for child in ast.iter_child_nodes(node)]
    if isinstance(node, ast.Constant | ast.Name):
        return ast.dump(node)
    return f"{type(node).__name__}({', '.join(sorted(children) if isinstance(node, ast.Set) else children)})"


def same_data(expected: str, actual: str) -> bool:
    if expected == actual:
        return True
    try:
        return sorted(expected) == sorted(actual) and shape(ast.parse(expected)) == shape(ast.parse(actual))
    except SyntaxError:
        return False


def looks_like_data(text: str) -> bool:
    try:
        ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError):
        return False
    return True


def compare_text(what: str, expected: str, actual: str) -> Iterator[str]:
    pairs = zip_longest(expected.splitlines(keepends=True), actual.splitlines(keepends=True))
    for number, (left, right) in enumerate(pairs, 1):
        if left != right:
            yield f"{what}, line {number}: CPython {left!r}, Playtrace {right!r}"
            return


def compare_steps(expected: list[Step], states: list[dict[str, Any]]) -> Iterator[str]:
    """Report each variable's first difference, and stop where the two runs part."""
    reported: set[str] = set()
    for (line, variables), state in zip(expected, states, strict=False):
        if line != state["line"]:
            yield f"step {state['step']}: CPython runs line {line}, Playtrace line {state['line']}"
            return
        recorded = state["frames"][-1]["variables"]
        for name in sorted({*variables, *recorded} - reported):
            left, right = variables.get(name, "unbound"), recorded.get(name, "unbound")
            if left is None:
                same = name in recorded and not looks_like_data(right)
            else:
                same = same_data(left, right)
            if not same:
                reported.add(name)
                where = f"step {state['step']}, line {line}"
                yield f"{where}: {name} is {left or 'an object'} in CPython, {right} in Playtrace"
    if len(expected) != len(states):
        yield f"CPython runs {len(expected)} statements, Playtrace {len(states)}"


def compare(playtrace: str, program: Path) -> Iterator[str]:
    python = (sys.executable, "-X", "utf8", "-B")
    plain = execute(program, *python, program.name)
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "steps.json"
        probed = execute(program, *python, str(Path(__file__).resolve()), "--record", program.name, str(report))
        expected = json.loads(report.read_text()) if report.exists() else []
    if not expected or (probed.stdout, probed.returncode) != (plain.stdout, plain.returncode):
        yield f"CPython does not run it the same way twice, with and without probes\n{probed.stderr}"
        return

    run = execute(program, playtrace, "run", program.name)
    yield from compare_text("output of run", plain.stdout, run.stdout)
    trace = execute(program, playtrace, "trace", program.name)
    for name, result in (("run", run), ("trace", trace)):
        if result.returncode != plain.returncode:
            yield f"exit status of {name}: CPython {plain.returncode}, Playtrace {result.returncode}\n{result.stderr}"
    summary = json.loads(trace.stdout)
    yield from compare_text("output of trace", plain.stdout, summary["output"])

    every_step = [word for step in range(summary["steps"]) for word in ("--at", str(step))]
    lines = execute(program, playtrace, "trace", program.name, *every_step).stdout.split("\n")
    states = [json.loads(line) for line in lines if line][:-1]
    statements = [state for state in states if state["kind"] == "statement" and state["file"] == program.name]
    yield from compare_steps(expected, statements)


def main(playtrace: str, *names: str) -> int:
    everything = sorted(path for path in PROGRAMS.glob("*.py") if not path.stem.endswith("_part"))
    programs = [PROGRAMS / f"{name.removesuffix('.py')}.py" for name in names] or everything
    for path in (Path(playtrace), *programs):
        if not path.is_file():
            print(f"{path} is not a file", file=sys.stderr)
            return 2
    count = 0
    for program in programs:
        differences: list[str] = []
        try:
            differences.extend(compare(str(Path(playtrace).resolve()), program))
        except (subprocess.TimeoutExpired, json.JSONDecodeError) as error:
            differences.append(f"gave no result ({type(error).__name__})")
        for difference in differences:
            print(f"{program.name}: {difference.rstrip()}", flush=True)
        count += len(differences)
    print(f"programs: {len(programs)}, differences: {count}")
    return 1 if count or not programs else 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    elif sys.argv[1] == "--record":
        record(*sys.argv[2:])
    else:
        sys.exit(main(*sys.argv[1:]))
