"""Cuts the Noto fonts in assets/fonts from the whole ones. Run from the repository root.

Its argument is the folder that holds Debian's fonts-noto-cjk and fonts-noto-core: /usr/share/fonts.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

SIMPLIFIED_CHINESE = 2
# The ideographs of GB 2312, and the punctuation that an input method types.
IDEOGRAPHS = [code for code in range(0x4E00, 0xA000) if chr(code).encode("gb2312", "ignore")]
CHINESE = [*IDEOGRAPHS, *range(0x3000, 0x3020), *range(0xFF01, 0xFF5F), 0xFFE5]


def cut(whole: str, letters: Iterable[int], name: str, features: list[str]) -> None:
    font = TTFont(next(Path(sys.argv[1]).rglob(whole)), fontNumber=SIMPLIFIED_CHINESE)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=features))
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.save(f"assets/fonts/{name}")


cut("NotoSansCJK-Regular.ttc", CHINESE, "NotoSansSC-Regular.otf", [])
cut("NotoSansCJK-Bold.ttc", CHINESE, "NotoSansSC-Bold.otf", [])
cut("NotoSansHebrew-Regular.ttf", [0x20, *range(0x590, 0x600)], "NotoSansHebrew-Regular.ttf", ["*"])
cut("NotoSansArabic-Regular.ttf", [0x20, *range(0x600, 0x700)], "NotoSansArabic-Regular.ttf", ["*"])
