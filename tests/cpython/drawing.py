"""Compare Playtrace with the real turtle, pygame and Pygame Zero, over the programs in tests/drawing.

    python3 tests/cpython/drawing.py PATH_TO_PLAYTRACE [PROGRAM...]

Each must print the same, recorded and unrecorded, and leave a canvas that looks the same. A first line of `# --frames 9`
and the like gives its options. It needs Xvfb, and tkinter and the packages in requirements.txt beside it.
"""

import difflib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

HERE = Path(__file__).resolve().parent
# Tk's window has a rim.
RIM = 12
# Edges are smoothed and letters shaped differently, so both pictures are blurred by so many pixels. A pixel then
# differs if a colour is this far off, and the pictures differ if this many pixels do.
BLUR, FAR_OFF, MOST_DIFFERING = 2, 72, 20


def differing(ours: Path, theirs: Path) -> int:
    one, other = (Image.open(path).convert("RGBA") for path in (ours, theirs))
    if one.size != other.size or one.getchannel("A").getextrema()[0] < 255:
        return one.width * one.height
    inner = (RIM, RIM, one.width - RIM, one.height - RIM)

    def count(shift):
        both = (ImageChops.offset(one, shift), other)
        bands = ImageChops.difference(*(it.crop(inner).filter(ImageFilter.GaussianBlur(BLUR)) for it in both)).split()
        return sum(ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2]).histogram()[FAR_OFF:])

    # Tk rounds its view to whole pixels, which can move all of a picture by one.
    return min(count(0), count(1))


def faults(playtrace: str, program: Path, pictures: Path) -> list[str]:
    first = program.read_text().partition("\n")[0]
    options = [program, "--seed", "1", *(first[1:].split() if first.startswith("# --") else ["--frames", "30"])]
    ours, theirs = (pictures / f"{program.stem}-{side}.png" for side in ("ours", "theirs"))

    def printed(*command: object) -> str:
        ran = subprocess.run(
            list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120
        )
        return ran.stdout + (f"{command[1]} failed: {ran.stderr[-600:]}" if ran.returncode else "")

    wanted = printed(sys.executable, HERE / "real_library.py", *options, "--canvas", theirs)
    output = printed(playtrace, "run", *options, "--canvas", ours)
    found = list(difflib.unified_diff(wanted.splitlines(), output.splitlines(), "real", "ours", n=0, lineterm=""))[:40]
    if not found and json.loads(printed(playtrace, "trace", *options))["output"] != wanted:
        found.append("it prints something else when it is recorded")
    if ours.exists() and theirs.exists() and (count := differing(ours, theirs)) > MOST_DIFFERING:
        found.append(f"{count} pixels differ between {ours} and {theirs}")
    return found


def main() -> int:
    playtrace, *names = sys.argv[1:]
    programs = [Path(name).resolve() for name in names] or sorted((HERE.parent / "drawing").glob("*.py"))
    pictures, failures = Path(tempfile.mkdtemp(prefix="playtrace-drawing-")), 0
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x960x24", "-noreset", "-dpi", "96"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        try:
            for program in programs:
                found = faults(playtrace, program, pictures)
                failures += bool(found)
                print("\n  ".join([f"{program.name}: {'differs' if found else 'alike'}", *found]), flush=True)
        finally:
            server.terminate()
    return int(failures > 0 or not programs)


if __name__ == "__main__":
    sys.exit(main())
