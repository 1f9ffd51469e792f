"""Records a program the way Python Tutor does: at every line, all reachable data is encoded afresh and kept."""

import sys
from pathlib import Path
from types import FrameType

snapshots: list[object] = []


def encode(value: object, heap: dict[int, object]) -> object:
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if id(value) not in heap:
        encoded: list[object] = [type(value).__name__]
        heap[id(value)] = encoded
        if isinstance(value, (list, tuple, set)):
            for item in value:
                encoded.append(encode(item, heap))
        elif isinstance(value, dict):
            for key, item in value.items():
                encoded.append([encode(key, heap), encode(item, heap)])
    return ["REF", id(value)]


def trace(frame: FrameType, event: str, _argument: object) -> object:
    heap: dict[int, object] = {}
    variables = {name: encode(value, heap) for name, value in frame.f_locals.items() if not name.startswith("__")}
    snapshots.append({"event": event, "line": frame.f_lineno, "variables": variables, "heap": heap})
    return trace


code = compile(Path(sys.argv[1]).read_text(), sys.argv[1], "exec")
sys.settrace(trace)  # type: ignore[arg-type]
exec(code, {})
sys.settrace(None)
print(len(snapshots), "snapshots")
