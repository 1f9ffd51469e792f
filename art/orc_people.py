"""The hero and the orc, each with two walking pictures for each direction, and the gem they quarrel over."""

from dataclasses import dataclass

from orc_pixels import INK, blank, flipped, mirrored, stamp, written
from PIL import Image, ImageDraw

RIGHT, DOWN, LEFT, UP = range(4)


@dataclass
class Figure:
    """The parts of a character. Heads and bodies are given for right, down and up."""

    heads: dict[int, Image.Image]
    bodies: dict[int, Image.Image]
    arm: Image.Image
    foot: Image.Image


HERO = Figure(
    heads={
        DOWN: written("""
            ..........rr........
            .......rrrrrr.......
            .....rrRRRrrrrr.....
            ...rrRRRrrrrrrrrr...
            ..rrRRrrrrrrrrrrrr..
            .rrRrrddddddddrrrrr.
            .rrrddhhhhhhhhddrrr.
            rrrdhhHHHhhHHhhhdrrr
            rrdhhHhhhhhhhhhhhdrr
            rrdhhhhsshhssshhhdrr
            rrdhhsssssssssshhdrr
            rrdhsswksssswksshdrr
            rrdhsskksssskksshdrr
            rrdhsskksssskksshdrr
            drdhppssdssdsspphdrd
            .drdsssssddsssssdrd.
            ..dddSSssssssSSddd..
        """),
        RIGHT: written("""
            .rr.................
            .rrrr..rrrrrr.......
            .drrrrrRRRRrrrr.....
            ..drrRRRrrrrrrrrr...
            ..rrRRrrrrrrrrrrrr..
            .rrRrrrrrrrddddddrr.
            .rrrrrrrrddhhhhhhhd.
            rrrrrrrrdhhhHHHhhhhh
            rrrrrrrdhhhHhhhhhhhh
            rrrrrrrdhhhhhsshhsh.
            rrrrrrrdhhhssssssss.
            rrrrrrrdhhsssswksss.
            rrrrrrrdhhsssskkssss
            drrrrrrdhhsssskkssss
            ddrrrrrdhhssppsdsss.
            .ddrrrrrdhssssssdds.
            ..dddddddddSSsssss..
        """),
        UP: written("""
            ........rr..........
            .......rrrrrr.......
            .....rrRRRrrrrr.....
            ...rrRRRrrrrrrrrr...
            ..rrRRrrrrrrrrrrrr..
            .rrRrrrrrrrrrrrrrrr.
            .rrrrrrrrrrrrrrrrrr.
            rrrrrrdrrrrrrdrrrrrr
            rrrrrrdrrrrrrdrrrrrr
            rrrrrrrdrrrrdrrrrrrr
            rrrrrrrdrrrrdrrrrrrr
            rrrrrrrrdrrdrrrrrrrr
            rrrrrrrrrYyrrrrrrrrr
            drrrrrrrYyyyrrrrrrrd
            ddrrrrrrryorrrrrrrdd
            .dddrrrrrrrrrrrrddd.
            ..dddddddddddddddd..
        """),
    },
    bodies={
        DOWN: mirrored("rrrrry drrduy .Uuuuu .Uuuuu .bbbby Uuuuuu UUUUUU"),
        RIGHT: written("..rrrrrrry. .rrrruuuuu. .rrrduuuuu. rrrdUuuuuu. rrrdbbbbby. rrddUuuuuuu ddd.UUUUUUU"),
        UP: mirrored(".rrrrr .rrrrr rrrdrr rrrdrr rrdrrr rrdrrr dddddd"),
    },
    arm=written("uu uU ss sS"),
    foot=written("Hhh. hhhh bbbb"),
)

ORC = Figure(
    heads={
        DOWN: mirrored("""
            ..i...........
            .ii.......mmmy
            .ii.....mmMMmy
            .iii...mmMMmmy
            .Iiii.mmMmmmmy
            ..IiiimmmmmmmY
            ...IInmmmmmmmy
            .....nnMnnnMnn
            g....eeeeeeeee
            ggg.egkkkggggg
            egggeggwwkgggg
            .epgeggwkkgggg
            ..eeeggwkkggGG
            ....egggggggeg
            ....eppiggggGg
            ....eggiiggggg
            ....eggiikkkkk
            .....egggggggg
            ......eeeeeeee
        """),
        RIGHT: written("""
            .......i..............
            ......ii.mmmmmm.......
            ......iimmMMMmmmm.....
            .....miiimMmmmmmmm....
            ....mmIiiimmmmmmmmm...
            ...mmmnIiiinmmmmmmm...
            ...mmmmnIIInmmmmmmmm..
            ..nnnMnnnnnnnMnnnMnnn.
            gg.eeeeeeeeeeeeeeeee..
            egggggeggggggkkkgggg..
            .eppgggegggggwwkkggg..
            ..eepggegggggwwkkggGG.
            ...eeeeggggggwwkkggggg
            ...egggggggggggggggege
            ...eggggggppggggiggg..
            ...eegggggggggggiigg..
            ....eegggggggkkkiikkg.
            .....eegggggggggggggg.
            .......eeeeeeeeeeeee..
        """),
        UP: mirrored("""
            ..i...........
            .ii.......mmmy
            .ii.....mmMMmy
            .iii...mmMMmmy
            .Iiii.mmMmmmmy
            ..IiiimmmmmmmY
            ...IInmmmmmmmy
            .....mmmmmmmmy
            g....mmmmmmmmy
            ggg.nnnMnnnMnn
            egggebbbbbbbbb
            .eegehhbhhbhhb
            ..eeehHhhHhhHh
            ....ehHhhHhhHh
            ....ehhbhhbhhh
            ....eghghhbhhh
            ....eegggheghh
            .....eeggggggh
            ......eeeeeeee
        """),
    },
    bodies={
        DOWN: mirrored(".Vvvvggg Vvvvvggg VvvvgGgg bbbbbbyy Vvvvvvyy VV.VVV.V"),
        RIGHT: written(".Vvvvvvvvvgg.. Vvvvvvvvvgggg. VvvvvvvvvgGggg bbbbbbbbbbbbyy Vvvvvvvvvvvvyy VV.VVV.VVV.VV."),
        UP: mirrored(".Vvvvvvv Vvvvvvvv Vvvvvvvv bbbbbbbb Vvvvvvvv VV.VVV.V"),
    },
    arm=written("ggg hhh ggg gge"),
    foot=written("eggg. ggggg eieie"),
)

GEM = written("""
    ...YYYYyyyyy....
    ..YwwYYYyyyyo...
    .YwwYYYYyyyyoo..
    YYYYYYYYyyyyooo.
    yyyyywwwwwooooo.
    .yyyyYYYYyoooo..
    ..yyyYYYYyooo...
    ...yyyYYyooo....
    ....yyYYyoo.....
    .....yyYoo......
    ......yyo.......
    .......y........
""")


def shadow(left: int, top: int, right: int, bottom: int) -> Image.Image:
    picture = blank()
    ImageDraw.Draw(picture).ellipse((left, top, right, bottom), fill="#1E214050")
    return picture


def facing_us_or_away(figure: Figure, direction: int, pose: int) -> Image.Image:
    """The feet take turns to lift, and each arm swings against its foot."""
    picture = shadow(6, 26, 25, 31)
    head, body = figure.heads[direction], figure.bodies[direction]
    left = 16 - body.width // 2
    stamp(picture, flipped(figure.foot), 15 - figure.foot.width, 28 - 2 * pose, INK)
    stamp(picture, figure.foot, 17, 26 + 2 * pose, INK)
    stamp(picture, figure.arm, left - figure.arm.width, 20 + pose, INK)
    stamp(picture, flipped(figure.arm), left + body.width, 21 - pose, INK)
    stamp(picture, body, left, 26 - body.height + pose, INK)
    stamp(picture, head, 16 - head.width // 2, 1 + pose, INK)
    return picture


def facing_right(figure: Figure, pose: int) -> Image.Image:
    """A long stride, then feet together."""
    picture = shadow(6, 26, 25, 31)
    head, body = figure.heads[RIGHT], figure.bodies[RIGHT]
    for x, y in ((12, 27), (15, 28)) if pose == 0 else ((9, 28), (19, 28)):
        stamp(picture, figure.foot, x, y, INK)
    stamp(picture, body, 15 - body.width // 2, 26 - body.height + pose, INK)
    stamp(picture, figure.arm, 14 + 2 * pose, 21, INK)
    stamp(picture, head, 16 - head.width // 2, 1 + pose, INK)
    return picture


def walking(figure: Figure, direction: int, pose: int) -> Image.Image:
    if direction in (DOWN, UP):
        return facing_us_or_away(figure, direction, pose)
    picture = facing_right(figure, pose)
    return picture if direction == RIGHT else flipped(picture)


def gem() -> Image.Image:
    picture = shadow(10, 25, 22, 29)
    stamp(picture, GEM, 9, 10, "#7A3E2A")
    stamp(picture, written("..w.. ..w.. wwwww ..w.. ..w.."), 23, 4)
    stamp(picture, written(".w. www .w."), 4, 18)
    return picture
