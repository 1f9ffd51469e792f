"""Seeded programs over the built-in types' methods, formatting and control flow.

Each program is a list of snippets. A snippet prints one line, and runs whatever the others did.
"""

import random
from collections.abc import Callable

INTS = "0 1 2 3 5 7 10 -1 -2 -7 42 255 1000 98765 -1234567 2**31 10**20 -10**20".split()
SMALL = "0 1 2 3 4 6 9 -1 -2 -5".split()
FLOATS = (
    "0.0 -0.0 0.1 0.5 1.0 1.5 2.5 -2.5 2.675 3.14159 0.256 100.0 98765.4321 1e-5 0.0001 1e16 1e22 999999.5 -0.004 "
    "123456789.125 1e300 float('inf') float('-inf') float('nan')"
).split()
TEXTS = [
    ascii(text)
    for text in (
        *"|a|b|ab|orc|Orc|ORC|hello world|Hello, World!|  pad  |a,b,,c|a b  c|aaa|banana|it's|x_1|42|-7|+3|007".split(
            "|"
        ),
        *"3.5|1e3|1_000| 12 |0x1f|żółw|ŻÓŁW|Straße|één ĳs|İstanbul|λόγοι|你好|٤٢|４２|²|½|🐍🟩|🫠|they're 2nd".split(
            "|"
        ),
        *[
            "one\ntwo\r\nthree\n",
            "a\tb\tc",
            " ",
            "\n",
            "\x1b[31m",
            "a\xa0b",
            "\u2003x\u2003",
            "e\u0301",
            'say "hi"',
            "a\\b",
        ],
        *["a\x0bb\x0cc\x1cd\x85e\u2028f"],
    )
]
LISTS = [
    *("[]", "[1]", "[3, 1, 2]", "[1, 2, 2, 3, 1]", "[0, 1, 2, 3, 4, 5, 6]", "[0.1, 0.2, 0.3]", "[0.1] * 10"),
    *("['b', 'a', 'C']", "[1, 'a', None]", "[[1], [0, 2], []]", "[(1, 'b'), (1, 'a'), (0, 'c')]", "[True, 1, 1.0, 0]"),
]
DICTS = ["{}", "{'a': 1}", "{'b': 2, 'a': 1, 'orc': 3}", "{1: 'x', 2: 'y', 0: 'z'}", "{(0, 1): [1], None: 2}"]
SETS = ["set()", "{1}", "{1, 2, 3}", "{2, 3, 7}", "{'a', 'b'}", "frozenset({1, 5})"]
BYTES = ["b''", "b'abc'", "b'a,b c'", r"b'\xc5\xbc\x00'", "bytearray(b'Ab 1')"]
RANGES = ["range(0)", "range(5)", "range(2, 11, 3)", "range(5, 0, -1)", "range(-3, 3, 2)"]
POOLS = {
    "i": INTS,
    "n": SMALL,
    "f": FLOATS,
    "x": INTS + FLOATS + ["True", "False"],
    "s": TEXTS,
    "c": ["'a'", "' '", "','", "'*'", "'0'", r"'\u017c'", "'an'", "''", "'o'"],
    "l": LISTS,
    "t": [f"tuple({items})" for items in LISTS],
    "d": DICTS,
    "e": SETS,
    "y": BYTES,
    "r": RANGES,
    "k": ["'a'", "'orc'", "1", "2", "0", "None", "(0, 1)", "1.0", "[1]"],
    "b": ["", "", *SMALL],
    "q": LISTS + TEXTS[:14] + RANGES + ["(1, 2, 3)", "{'b': 2, 'a': 1}"],
}
POOLS["a"] = [
    "None",
    "True",
    *(pool[index] for pool in (INTS, FLOATS, TEXTS, LISTS, DICTS, RANGES) for index in (0, 2, 4)),
]

# `$` and a letter stands for a value from that pool. `v` is the value before the first colon, shown afterwards too.
EXPRESSIONS = """
$s: v.upper() | v.lower() | v.title() | v.capitalize() | v.swapcase() | v.casefold() | v.strip() | v.lstrip($c)
$s: v.rstrip() | v.strip($s) | v.split() | v.split($c) | v.split($c, $n) | v.rsplit($c, $n) | v.rsplit(None, $n)
$s: v.split(maxsplit=$n) | v.splitlines() | v.splitlines(True) | v.partition($c) | v.rpartition($c) | v.join($q)
$s: v.find($c) | v.rfind($c) | v.find($c, $n) | v.rfind($c, $n, $n) | v.index($c) | v.rindex($c) | v.count($c)
$s: v.count($c, $n) | v.replace($c, $s) | v.replace($c, $c, $n) | v.startswith($c) | v.endswith(($c, $s))
$s: v.startswith($c, $n) | v.center($n + 6) | v.center($n + 6, $c) | v.ljust($n + 6, '.') | v.rjust($n + 6) | v.zfill($n + 3)
$s: v.isalpha() | v.isdigit() | v.isalnum() | v.isnumeric() | v.isdecimal() | v.isspace() | v.isupper() | v.islower()
$s: v.istitle() | v.isidentifier() | v.isascii() | v.isprintable() | v.expandtabs() | v.expandtabs($n) | v.removeprefix($c)
$s: v.removesuffix($c) | v.encode() | v.encode('ascii', 'replace') | v.encode('latin-1') | repr(v) | ascii(v) | str([v])
$s: v.translate(str.maketrans('ab', 'xy', 'o')) | v[$n] | v[$b:$b] | v[$b:$b:$b] | v * $n | v < $s | $c in v | len(v)
$s: int(v) | float(v) | int(v, 16) | ord(v) | list(v) | sorted(v) | max(v) | v + $a | v % $a | list(reversed(v))
$l: v.append($a) | v.extend($a) | v.insert($n, $a) | v.pop() | v.pop($n) | v.remove($k) | v.index($k) | v.index($k, $n)
$l: v.count($k) | v.sort() | v.sort(reverse=True) | v.sort(key=str) | v.reverse() | v.clear() | v.copy() | v[$n] | v[$k]
$l: v[$b:$b:$b] | v + $a | v * $n | v == $l | v < $l | $k in v | sum(v) | sum(v, $f) | min(v) | max(v) | max(v, key=str)
$l: min(v, default=$a) | any(v) | all(v) | sorted(v, key=repr, reverse=True) | list(enumerate(v, $n)) | list(zip(v, $q))
$l: list(zip(v, $q, strict=True)) | list(map(str, v)) | list(filter(None, v)) | dict(v) | dict.fromkeys(v) | v.extend(v)
$l: v.__setitem__(slice($n, $n), $q) | v.__setitem__(slice(None, None, $n), $q) | v.__delitem__(slice($n, None, $n))
$l: v.__setitem__($n, $a) | v.__delitem__($n) | v.__iadd__($q) | v.__imul__($n) | v.extend(6 // n for n in (3, 2, 0))
$t: v.index($k) | v.count($k) | v[$n] | v[$b:$b:$b] | v + $t | v * $n | v <= $t | v == $l | set(v)
$d: v[$k] | v.get($k) | v.get($k, $a) | v.pop($n) | v.pop($c, $a) | v.popitem() | v.setdefault($k, $a) | v.update($d)
$d: v.update($l) | v.update(z=$a) | v.keys() | v.values() | v.items() | v.__or__($d) | $k in v | v == $d | sorted(v)
$d: list(reversed(v)) | max(v, key=v.get) | set(v.keys() & $e) | v.__delitem__($k) | dict(v, a=$a) | [v.pop(k) for k in v]
$e: v.union($q) | v.intersection($e) | v.difference($q) | v.symmetric_difference($e) | v.issubset($q) | v.isdisjoint($q)
$e: v & $e | v - $e | v ^ $e | v <= $e | v > $e | v == $e | v & $l | v.add($k) | v.discard($k) | v.remove($k) | v.update($q)
$r: list(v) | len(v) | v[$n] | v[$b:$b:$b] | $n in v | $f in v | v.index($n) | list(reversed(v)) | v == $r | sum(v)
$y: v.decode() | v.hex() | v.upper() | v.split() | v[$n] | v[$b:$b] | list(v) | v + $y | v.replace(b'a', b'zz') | str(v)
$x: v + $x | v - $x | v * $x | v / abs($x) | v // $x | v % $x | divmod(v, $x) | v ** $n | abs(v) ** 0.5 | -v | abs(v) | v == $x | v < $x
$x: round(v) | round(v, $n) | int(v) | float(v) | bool(v) | str(v) | v + $a | v < $a | max(v, $x) | complex(2, $n) * 1j
$i: v & $i | v ^ $i | ~v | v << $n | v >> $n | bin(v) | oct(v) | hex(v) | v.bit_length() | v.bit_count() | pow(v, $n, $i)
$i: chr(v % 100000 // 2) | v.to_bytes(4, 'big', signed=True) | range(v, $n, $n) | int(str(v), $n + 8)
$f: v.is_integer() | v.as_integer_ratio() | v ** 1000 | v * 1e308 | 2.0 ** v | range(v)
$x: math.floor(v) | math.ceil(v) | math.sqrt(v) | math.trunc(v) | round(math.log(v), 9) | math.isclose(v, $x) | math.isnan(v)
$n: math.factorial(v) | math.gcd(v, $i) | math.comb(v, $n) | math.isqrt(v) | math.lcm(v, $n) | math.prod($l) | math.fsum($l)
$a: len(v) | int(v) | float(v) | bool(v) | list(v) | type(v) | abs(v) | v[0] | v() | -v | isinstance(v, (int, str)) | sum(v)
$s: json.dumps(v) | json.dumps([v], ensure_ascii=False) | json.loads(json.dumps({v: $a})) | json.loads(v)
$a: json.dumps(v, indent=2) | json.dumps({'b': v, 'a': [$x]}, sort_keys=True)
$s: list(csv.reader(io.StringIO(table([[v, $s], [$x, $s]]), newline=''))) | table([[v, $a]]) | list(csv.reader([v, $s]))
$c: list(csv.reader(['a, "b', v + 'c""d" e,', '', '"' + v], skipinitialspace=$n > 0)) | table([[v], [v, None]], delimiter=';')
$s: table([[v, $a, $c]], quoting=$n % 6, escapechar='!' if $n > 0 else None, doublequote=$n > 1) | list(csv.reader([v + ',"1",2'], quoting=$n % 6))
"""

PRELUDE = """\
import csv, io, json, math
def plain(value):
    if isinstance(value, (set, frozenset)):
        return type(value).__name__, sorted(map(ascii, value))
    return value
def table(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()
def attempt(work, v=None):
    try:
        result = ascii(repr(plain(work(v))))
    except Exception as error:
        result = type(error).__name__
    print(result, ascii(plain(v)))
class Guard:
    def __init__(self, log, swallow):
        self.log, self.swallow = log, swallow
    def __enter__(self):
        self.log.append('in')
    def __exit__(self, kind, *rest):
        self.log.append(kind and kind.__name__)
        return self.swallow
"""


def fill(template: str, rng: random.Random) -> str:
    first, *rest = template.split("$")
    values = [(rng.choice(POOLS[part[0]]), part) for part in rest]
    return first + "".join((f"({value})" if value else "") + part[1:] for value, part in values)


def method(rng: random.Random) -> str:
    subject, templates = rng.choice(EXPRESSIONS.strip().splitlines()).split(": ", 1)
    return f"attempt(lambda v: {fill(rng.choice(templates.split(' | ')), rng)}, {fill(subject, rng)})"


def formatting(rng: random.Random) -> str:
    def maybe(*choices: str) -> str:
        return rng.choice(choices) if rng.random() < 0.35 else ""

    pool, types = rng.choice([("$i", "dbxXoncfe%g"), ("$f", "fFeEgG%n"), ("$x", "dfgs"), ("$s", "sssd"), ("$a", "s")])
    width, precision = maybe("1", "6", "9", "14"), maybe(".0", ".1", ".2", ".3", ".12")
    kind = rng.choice(["", rng.choice(types)])
    if rng.random() < 0.25:
        flags = maybe("-", "0", "+", " ", "#", "-0", "+0")
        expression = f"'[%{flags}{width}{precision}{kind or rng.choice('sdrif')}]' % (v,)"
    else:
        align = maybe("<", ">", "^", "=", "*<", "0>", r"\u017c^", "0=", "_=")
        spec = align + maybe("+", "-", " ") + maybe("", "", "#", "z") + maybe("0") + width + maybe(",", "_") + precision
        forms = ["format(v, '{}')", "f'{{v:{}}}'", "'{{0:{}}}|{{0!r}}'.format(v)", "'{{a!s:{}}}'.format(a=v)"]
        expression = rng.choice(forms).format(spec + kind)
    return f"attempt(lambda v: {expression}, {fill(pool, rng)})"


class Flow:
    """A function of nested loops, `try`, `with` and jumps, with small scopes scattered through it."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.names = 0

    def value(self, depth: int = 0) -> str:
        """An expression that gives a small whole number."""
        self.names += 1
        if depth > 1 or self.rng.random() < 0.3:
            return self.rng.choice(["n", "len(log) % 3", "1", "2"])
        forms = [
            "sum([@ + # for @ in range(# % 3)])",
            "sum(@ * # for @ in (1, #) if @ != #)",
            "(lambda @: @ + #)(#)",
            "(lambda @=#: @ + n)()",
            "len({@: # for @ in [#, #]})",
            "len({@ + @b for @ in [#] for @b in [1, #]})",
            "(# if # > 1 else #)",
            "(# and # or #)",
            "(# < # < #)",
            "{#: #, 'k': #}['k']",
            "max([#, #], key=lambda @: -@)",
            "len(f'{#}')",
            "[#, #][# % 2]",
        ]
        first, *rest = self.rng.choice(forms).replace("@", f"a{self.names}").split("#")
        return first + "".join(f" {self.value(depth + 1)}{part}" for part in rest)

    def block(self, depth: int, jumps: list[str]) -> list[str]:
        return ["    " + line for _ in range(self.rng.randint(1, 2)) for line in self.statement(depth + 1, jumps)]

    def statement(self, depth: int, jumps: list[str]) -> list[str]:
        rng, value = self.rng, self.value

        def clause(header: str, chance: float = 1, more: tuple[str, ...] = ()) -> list[str]:
            return [header, *self.block(depth, [*jumps, *more])] if rng.random() < chance else []

        in_loop = ("break", "continue")
        match rng.randrange(5 if depth > 3 else 14):
            case 0:
                return [f"log.append({value()})"]
            case 1:
                return [rng.choice(["n += {} % 2", "n, m = {} % 4, n", "seen[{} % 2] = {}"]).format(value(), value())]
            case 2 | 3:
                return [f"if {value()} % 2:", "    " + rng.choice(jumps).format(value())]
            case 4:
                return [f"assert {value()} % 4, {value()}"] if rng.random() < 0.5 else [f"log.append(6 // {value()})"]
            case 5:
                return clause(f"if {value()} > 1:") + clause(f"elif {value()}:", 0.3) + clause("else:", 0.5)
            case 6:
                return clause(f"for i in range({value()} % 3 + 1):", 1, in_loop) + clause("else:", 0.3)
            case 7:
                return clause(f"while next(fuel, 0) and {value()}:", 1, in_loop) + clause("else:", 0.3)
            case 8:
                return clause(f"with Guard(log, {value()} % 2):")
            case 9:
                cases = clause("case 0:") + clause(f"case 1 | 2 if {value()}:") + clause("case _:", 0.5)
                return [f"match {value()}:", *("    " + line for line in cases)]
            case 10:
                return [f"def inner(p={value()}):", f"    return p + {value()}", "log.append(inner())"]
            case _:
                handlers = clause("except KeyError as error:", 0.4) + clause("except Exception:", 0.4)
                rest = handlers + clause("else:", 0.4 * bool(handlers))
                return clause("try:") + rest + clause("finally:", 0.6 if rest else 1)


def flow(rng: random.Random) -> str:
    generator = Flow(rng)
    body = generator.block(0, ["return {}", "return", "raise KeyError({})"]) + generator.block(0, ["return {}"])
    opening = ["def flow(log):", f"    n, seen, fuel = {rng.randrange(4)}, {{}}, iter([1] * 4)"]
    return "\n".join([*opening, *body, "    return n, seen", "attempt(flow, [])"])


KINDS: dict[str, tuple[Callable[[random.Random], str], int]] = {
    "methods": (method, 1500),
    "formatting": (formatting, 1000),
    "flow": (flow, 40),
}


def snippets(kind: str, seed: int) -> list[str]:
    make, count = KINDS[kind]
    rng = random.Random(f"{kind} {seed}")
    return [make(rng) for _ in range(count)]
