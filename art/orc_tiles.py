"""The ten terrain tiles. Each stands on the same grass, so any two can be neighbours."""

import math

from orc_pixels import SIZE, blank, stamp, written
from PIL import Image, ImageDraw

GRASS, GRASS_LIGHT, GRASS_DARK, GRASS_SHADE = "#6CBF6B", "#7FCC73", "#5FB264", "#4C9A5E"

Box = tuple[int, int, int, int]


def grass() -> Image.Image:
    tile = Image.new("RGBA", (SIZE, SIZE), GRASS)
    pen = ImageDraw.Draw(tile)
    for x, y in ((5, 7), (22, 13), (12, 26)):
        pen.point([(x - 1, y - 1), (x, y), (x + 2, y), (x + 2, y - 1), (x + 3, y - 2)], GRASS_DARK)
    for x, y in ((17, 3), (8, 17), (27, 24), (28, 5), (2, 28)):
        pen.point([(x, y), (x + 1, y), (x + 1, y - 1)], GRASS_LIGHT)
    return tile


def flowers() -> Image.Image:
    tile = grass()
    stalk = written("..T.. t.T.t .tTt.")
    for petal, heart, x, y in (("i", "y", 4, 4), ("R", "Y", 20, 9), ("l", "Y", 9, 19)):
        stamp(tile, stalk, x, y + 5)
        stamp(tile, written(".PP.. .PPPP PPCPP PPPP. ..PP.".replace("P", petal).replace("C", heart)), x, y)
    stamp(tile, written(".i. iyi .i. .T."), 24, 24)
    return tile


def long_grass() -> Image.Image:
    tile = grass()
    tuft = written("....f.... .f..t..f. .t..t..t. .tt.t.tt. f.t.t.t.f t.ttTtt.t .tTtTtTt. ..TTTTT..")
    for x, y in ((3, 4), (19, 10), (7, 20)):
        stamp(tile, tuft, x, y)
    return tile


def stepping_stones() -> Image.Image:
    tile = grass()
    pen = ImageDraw.Draw(tile)
    for left, top, right, bottom in ((2, 4, 15, 13), (19, 7, 29, 15), (4, 18, 12, 25), (15, 19, 28, 28)):
        pen.rounded_rectangle((left, top + 1, right, bottom + 1), 4, GRASS_SHADE)
        pen.rounded_rectangle((left, top, right, bottom), 4, "#C9AE7E")
        pen.rounded_rectangle((left, top, right, bottom - 1), 4, "#E6D3A3")
        pen.line((left + 3, top + 1, left + 6, top + 1), "#F6EAC6")
        pen.point([(right - 3, bottom - 3), (right - 4, bottom - 3)], "#D5BD8C")
    return tile


def toadstools() -> Image.Image:
    tile = grass()
    pen = ImageDraw.Draw(tile)
    pen.ellipse((5, 17, 17, 21), GRASS_SHADE)
    pen.ellipse((18, 24, 27, 27), GRASS_SHADE)
    large = (
        "...rrrrr... .rriirrrrr. rrriirrrirr rirrrrrrrrr rrrrrriirrd .ddddddddd. ....III.... ....iiI.... ...iiiI...."
    )
    stamp(tile, written(large), 6, 10, "#5B3A52")
    stamp(tile, written(".yyyy. yiyyyy yyyyiy oooooo ..II.. ..iI.."), 20, 19, "#5B3A52")
    return tile


def paving() -> Image.Image:
    tile = Image.new("RGBA", (SIZE, SIZE), "#A8B283")
    pen = ImageDraw.Draw(tile)
    slabs = ((0, 0, 18, 14), (20, 0, 30, 14), (0, 16, 10, 30), (12, 16, 30, 30))
    for (left, top, right, bottom), colour in zip(slabs, ("#E0D2AE", "#D7C8A3", "#D9CBA8", "#E3D6B4"), strict=True):
        pen.rounded_rectangle((left, top, right, bottom), 2, "#C4B48F")
        pen.rounded_rectangle((left, top, right, bottom - 1), 2, colour)
        pen.line((left + 2, top, right - 2, top), "#EEE4C8")
    pen.line([(24, 21), (22, 23), (23, 25)], "#C4B48F")
    pen.point([(5, 6), (6, 6), (13, 10)], "#CDBE99")
    pen.point([(19, 13), (19, 14), (18, 15), (19, 15), (20, 15), (11, 30), (10, 31), (11, 31)], GRASS_DARK)
    return tile


def swamp() -> Image.Image:
    """A pool whose muddy bank reaches the edges, so that a clump of tiles joins into one marsh."""

    def reach(x: int, y: int) -> float:
        """How far a pixel is from the middle of a wobbly, rounded square."""
        across, down = x - 15.5, y - 15.5
        return float((abs(across) ** 3 + abs(down) ** 3) ** (1 / 3) + 0.7 * math.sin(5 * math.atan2(down, across)))

    tile = grass()
    pen = ImageDraw.Draw(tile)
    for y in range(SIZE):
        for x in range(SIZE):
            if reach(x, y) < 14:
                pen.point((x, y), "#3F9DAB" if reach(x, y - 3) < 14 else "#2C7385")
            elif reach(x, y + 2) < 14:
                pen.point((x, y), "#6B5240")
            elif reach(x, y) < 15.2:
                pen.point((x, y), "#356F58")
            elif reach(x, y) < 17.6:
                pen.point((x, y), GRASS_SHADE)
    for x, y, length in ((9, 9, 4), (5, 13, 2), (18, 25, 4), (19, 17, 7)):
        pen.line((x, y, x + length, y), "#86D5D2")
    pen.ellipse((6, 18, 16, 24), "#2C7385")
    pen.pieslice((6, 17, 16, 23), 35, 360, "#8AD479")
    stamp(tile, written(".R.R. RiRiR .RYR."), 8, 16)
    reeds = "..H... ..HH.. ..hh.. ..hh.H ..f..h ..f..h f.f..f f.f..f .ff.f. .tf.f. ..ttt. ..tt.."
    stamp(tile, written(reeds), 20, 5)
    stamp(tile, written("f..f. t.ft. .ttt.f .TtTt."), 0, 27)
    return tile


def rock() -> Image.Image:
    tile = grass()
    ImageDraw.Draw(tile).ellipse((0, 21, 31, 31), GRASS_SHADE)
    stone = blank()
    pen = ImageDraw.Draw(stone)
    pen.polygon(
        [(2, 23), (3, 13), (8, 5), (14, 2), (21, 3), (27, 10), (29, 21), (27, 26), (19, 28), (6, 27)], "#767CA3"
    )
    pen.polygon([(2, 21), (3, 13), (8, 5), (14, 2), (21, 3), (25, 9), (22, 19), (15, 24), (6, 24)], "#9CA3C4")
    pen.polygon([(5, 12), (9, 5), (14, 3), (20, 4), (22, 8), (17, 13), (10, 14)], "#C3C9E0")
    pen.line([(9, 7), (11, 5), (14, 4)], "#E9ECF7")
    pen.line([(22, 14), (19, 18), (20, 22), (18, 25)], "#5F648C")
    pen.point([(7, 19), (8, 19), (12, 17), (25, 22)], "#858CB1")
    stamp(stone, written(".fff... fffftf. ttftttt .tt.tT. ....T.."), 17, 3)
    stamp(tile, stone, outline="#3D3F66")
    stamp(tile, written("f...f t.f.t .ttt. .TtT."), 3, 25)
    return tile


def tree() -> Image.Image:
    tile = grass()
    ImageDraw.Draw(tile).ellipse((2, 24, 29, 31), GRASS_SHADE)
    stamp(tile, written("..bbbbbb.. ..hbbbbb.. ..Hhhhhb.. ..Hhhhhb.. .HHhhbhhb. Hhh.hb.hbb"), 11, 24, "#3F2B35")
    crown = blank()
    pen = ImageDraw.Draw(crown)
    clusters: tuple[Box, ...] = ((8, 1, 23, 15), (2, 5, 16, 18), (16, 5, 29, 18), (1, 11, 14, 23), (17, 11, 30, 23))
    for left, top, right, bottom in (*clusters, (8, 11, 23, 24)):
        pen.ellipse((left, top, right, bottom), "#256B52")
        pen.ellipse((left, top, right - 1, bottom - 3), "#35905A")
        pen.ellipse((left + 2, top + 1, right - 4, bottom - 7), "#52B166")
        pen.line((left + 4, top + 2, left + 6, top + 2), "#9ADB7C")
    for x, y in ((6, 15), (21, 7), (17, 17), (12, 7)):
        stamp(crown, written("Rr rd"), x, y)
    stamp(tile, crown, outline="#1D4442")
    return tile


def wall() -> Image.Image:
    tile = Image.new("RGBA", (SIZE, SIZE), "#4E4A78")
    pen = ImageDraw.Draw(tile)
    for row, top in enumerate((12, 19, 26)):
        for column, left in enumerate(range(-8 * (row % 2), SIZE, 16)):
            pen.rectangle((left, top, left + 14, top + 5), "#8580B5" if (row + column) % 2 or row == 1 else "#7873A8")
            pen.line((left, top, left + 14, top), "#9C97C9")
    for left in (0, 16):
        pen.rectangle((left, 1, left + 15, 9), "#9C97C9")
        pen.rectangle((left, 1, left + 14, 7), "#C2BEE3")
        pen.line((left + 1, 2, left + 6, 2), "#E2DFF5")
    pen.line((0, 0, 31, 0), "#3A365E")
    pen.line((0, 31, 31, 31), "#3A365E")
    stamp(tile, written("..fff.. .fftff. fttTttf .tT.Tt. .ft..T. .tT.... ..tf... ..Tt... ..f.... ..T...."), 19, 6)
    return tile


TILES = (grass, flowers, long_grass, stepping_stones, toadstools, paving, swamp, rock, tree, wall)
