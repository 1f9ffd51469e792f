"""Plays both versions of Alchemy to the end, and loads recipes.txt as people save it."""

import io
import sys
from collections.abc import Callable

import file_game
import game

ELEMENTS = ["water", "fire", "wind", "earth", "steam", "wave", "plant", "smoke", "lava", "dust"]
PRODUCTS = {(0, 1): 4, (0, 2): 5, (0, 3): 6, (1, 2): 7, (1, 3): 8, (2, 3): 9}
HELP = "Type a mix like water+fire, d to list, x to exit."
OPENING = f"{HELP}\nYou have 4 of 10:\nwater, fire, wind, earth\n"
WON = "You have found them all. Well done!\nGoodbye!"
TURNS = [
    ("steam+fire", "You have not discovered steam."),
    ("fire+cheese", "You have not discovered cheese."),
    ("lava+dust", "You have not discovered lava."),
    ("fire+fire", "Nothing happens."),
    ("  Water + FIRE ", "You discovered steam!"),
    ("fire+water", "That makes steam. You have it already."),
    ("steam+fire", "Nothing happens."),
    ("", HELP),
    ("water", HELP),
    ("water+", HELP),
    ("water+fire+wind", HELP),
    ("earth+wind", "You discovered dust!"),
    (" D ", "You have 6 of 10:\nwater, fire, wind, earth, steam, dust"),
    ("wind+water", "You discovered wave!"),
    ("water+earth", "You discovered plant!"),
    ("fire+wind", "You discovered smoke!"),
    ("earth+fire", f"You discovered lava!\n{WON}"),
]
COMMANDS = [command for command, _ in TURNS]
TRANSCRIPT = OPENING + "".join(f"> {reply}\n" for _, reply in TURNS)

with open("recipes.txt", encoding="utf-8") as source:
    RECIPES = source.read()


def play(run: Callable[[], None], commands: list[str]) -> str:
    streams = sys.stdin, sys.stdout
    screen = io.StringIO()
    sys.stdin, sys.stdout = io.StringIO("".join(f"{command}\n" for command in commands)), screen
    try:
        run()
    finally:
        sys.stdin, sys.stdout = streams
    return screen.getvalue()


def play_file(text: str, commands: list[str], encoding: str = "utf-8") -> str:
    with open("saved.txt", "wb") as file:
        file.write(text.encode(encoding))
    return play(lambda: file_game.run("saved.txt"), commands)


def the_matrix_is_symmetric_and_holds_six_recipes() -> None:
    assert game.ELEMENTS == ELEMENTS
    recipes = game.empty_table(10)
    for first, second, product in game.RECIPES:
        game.add_recipe(ELEMENTS, recipes, first, second, product)
    assert recipes[0][:4] == [None, 4, 5, 6]
    for a in range(10):
        for b in range(10):
            made = PRODUCTS.get((min(a, b), max(a, b)))
            assert recipes[a][b] == made
            name = game.get_recipe(ELEMENTS, recipes, ELEMENTS[a], ELEMENTS[b])
            assert name == (None if made is None else ELEMENTS[made])


def a_discovery_is_kept_once() -> None:
    discoveries = [0, 1, 2, 3]
    for name in ("lava", "water", "lava"):
        game.add_discovery(ELEMENTS, discoveries, name)
    assert discoveries == [0, 1, 2, 3, 8]
    assert not game.is_discovered(ELEMENTS, discoveries, "cheese")


def both_versions_play_the_same_game() -> None:
    for run in (game.run, lambda: file_game.run("recipes.txt")):
        assert play(run, COMMANDS) == TRANSCRIPT
        assert play(run, [" X"]) == OPENING + "> Goodbye!\n"


def the_way_the_file_was_saved_does_not_matter() -> None:
    variants = {
        "byte-order mark": "\ufeff" + RECIPES,
        "CRLF": RECIPES.replace("\n", "\r\n"),
        "CR": RECIPES.replace("\n", "\r"),
        "blank lines": "\n" + RECIPES.replace("\n", "\n \n\n"),
        "trailing spaces": RECIPES.replace("\n", " \t \n"),
        "capitals": RECIPES.upper(),
        "no final newline": RECIPES.rstrip(),
        "no spaces": RECIPES.replace(" ", ""),
        "no-break spaces": RECIPES.replace(" ", "\xa0"),
        "full-width signs": RECIPES.replace("+", "\uff0b").replace("=", "\uff1d"),
        "comments": "# My world\n" + RECIPES.replace("\n", " # tested\n"),
        "a repeated recipe": RECIPES + "fire + water = steam\n",
        "several at once": "\ufeff" + RECIPES.title().replace("\n", "  \r\n\r\n").rstrip(),
    }
    for name, text in variants.items():
        assert play_file(text, COMMANDS) == TRANSCRIPT, name
    for encoding in ("utf-16-le", "utf-16-be"):
        assert play_file("\ufeff" + RECIPES, COMMANDS, encoding) == TRANSCRIPT, encoding


def names_may_be_in_any_alphabet() -> None:
    def translate(text: str) -> str:
        for english, other in [
            ("water", "вода"),
            ("fire", "火"),
            ("wind", "हवा"),
            ("steam", "ατμός"),
            ("lava", "لابة"),
        ]:
            text = text.replace(english, other)
        return text

    commands = [translate(command.lower()) for command in COMMANDS]
    assert play_file(translate(RECIPES).upper(), commands) == translate(TRANSCRIPT)
    # The file spells the accent as a separate mark, and the player does not.
    assert WON in play_file("Cafe\u0301 + hot  milk = latte", ["hot milk+caf\xe9"])


def a_starting_element_may_also_be_a_product() -> None:
    assert play_file(RECIPES + "steam + wind = water\n", COMMANDS) == TRANSCRIPT


def a_malformed_line_is_reported_by_number() -> None:
    advice = "Write it as name + name = name."
    faults = ["a + b", "a = c", "a + b =", "+ b = c", "a + b + c = d", "a + b = c + d", "a + b = c = d", "c = a + b"]
    for line in [*faults, "a + b => c", "a + b = c, d", "My Recipes"]:
        text = f"\ufeffwater + fire = steam\r\n\r\n{line}\r\n"
        assert play_file(text, []) == f"saved.txt needs mending.\nLine 3: {line}\n{advice}\n", line
    clash = play_file(RECIPES + "Fire + Water = mist", [])
    assert clash.endswith("Line 7: Fire + Water = mist\nThat mix already makes steam.\n")


def an_unusable_file_gets_a_message() -> None:
    assert "no recipes" in play_file("\n# Nothing yet\n", [])
    assert "UTF-8" in play_file("caf\xe9 + milk = latte\n", [], "latin-1")
    assert play(lambda: file_game.run("absent.txt"), []) == "Put absent.txt beside this program.\n"


the_matrix_is_symmetric_and_holds_six_recipes()
a_discovery_is_kept_once()
both_versions_play_the_same_game()
the_way_the_file_was_saved_does_not_matter()
names_may_be_in_any_alphabet()
a_starting_element_may_also_be_a_product()
a_malformed_line_is_reported_by_number()
an_unusable_file_gets_a_message()
print("ok")
