"""Compare Playtrace with the CPython that runs this script, over generated programs.

    python3.13 tests/cpython/fuzz.py PATH_TO_PLAYTRACE [SEEDS [KIND]]

Every result must match, recorded and unrecorded, as must the type of every exception.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from generate import KINDS, PRELUDE, snippets

TIMEOUT = 300


def differences(playtrace: str, chosen: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "generated.py"
        program.write_text(PRELUDE + "\n".join(chosen) + "\n")

        def run(*command: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run([*command, str(program)], capture_output=True, encoding="utf-8", timeout=TIMEOUT)

        model, plain, recorded = run(sys.executable, "-W", "ignore"), run(playtrace, "run"), run(playtrace, "trace")
    expected, actual = model.stdout.splitlines(), plain.stdout.splitlines()
    summary = json.loads(recorded.stdout)
    traced = summary["output"].splitlines()
    if len(expected) != len(chosen):
        yield f"CPython does not finish: {model.stderr}"
    elif len(actual) == len(traced) == len(chosen):
        for snippet, wanted, given, given_recorded in zip(chosen, expected, actual, traced, strict=True):
            if given != wanted:
                yield f"{snippet}\n    CPython {wanted}, Playtrace {given}"
            elif given_recorded != wanted:
                yield f"{snippet}\n    CPython {wanted}, Playtrace while recording {given_recorded}"
    elif len(chosen) > 1:
        yield from differences(playtrace, chosen[: len(chosen) // 2])
        yield from differences(playtrace, chosen[len(chosen) // 2 :])
    else:
        yield f"{chosen[0]}\n    Playtrace does not finish: {plain.stderr.splitlines()[-1:]}, {summary['error']}"


def main(playtrace: str, seeds: str = "8", *kinds: str) -> int:
    if sys.version_info < (3, 13):
        print("This needs CPython 3.13 or later.", file=sys.stderr)
        return 2
    tried = found = 0
    for kind in kinds or KINDS:
        for seed in range(int(seeds)):
            chosen = snippets(kind, seed)
            tried += len(chosen)
            for difference in differences(playtrace, chosen):
                print(difference, flush=True)
                found += 1
    print(f"snippets: {tried}, differences: {found}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
