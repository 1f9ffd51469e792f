"""Plays the guessing game and its bot to the end, and asserts their rules."""

import builtins
import random

import game

GREETING = "I am thinking of a number from 1 to 10."
LOWER, HIGHER = "My number is lower.", "My number is higher."
AGAIN = "Please type a whole number."
SECRETS = range(1, 11)

shown: list[str] = []
waiting: list[str] = []


def note(*values: object) -> None:
    shown.append(" ".join(map(str, values)))


def type_a_line(prompt: str = "") -> str:
    assert waiting, "the game asked for more input than it should"
    return waiting.pop(0)


def seeds_by_secret() -> dict[int, int]:
    seeds = {}
    for seed in range(100):
        random.seed(seed)
        status, secret = game.init()
        assert status is None
        seeds[secret] = seed
    assert sorted(seeds) == list(SECRETS)
    return seeds


def play(secret: int, typed: list[str]) -> list[str]:
    """Everything that one whole game prints."""
    shown.clear()
    waiting[:] = typed
    random.seed(SEEDS[secret])
    game.run()
    assert not waiting, "the game ended early"
    return list(shown)


def check_rules() -> None:
    for status in (None, "lower", "higher"):
        for secret in SECRETS:
            assert game.update(status, secret, None) == ("end", secret)
            assert game.update(status, secret, secret) == ("win", secret)
            for guess in range(-1, secret):
                assert game.update(status, secret, guess) == ("higher", secret)
            for guess in range(secret + 1, 13):
                assert game.update(status, secret, guess) == ("lower", secret)
    try:
        game.render("Win", 5)
    except ValueError:
        return
    raise AssertionError("render accepted an unknown status")


def check_keyboard() -> None:
    assert play(5, ["7", "3", "5"]) == [GREETING, LOWER, HIGHER, "You win! It was 5"]
    assert play(5, ["quit"]) == [GREETING, "Goodbye! It was 5"]
    slips = ["five", "", "3.5", "0", "?", "quit"]
    assert play(2, slips) == [GREETING, AGAIN, AGAIN, AGAIN, HIGHER, AGAIN, "Goodbye! It was 2"]
    for secret in SECRETS:
        counting = [str(guess) for guess in range(1, secret + 1)]
        assert play(secret, counting) == [GREETING, *[HIGHER] * (secret - 1), f"You win! It was {secret}"]


def check_bot() -> None:
    before = dict(vars(game))
    shown.clear()
    import bot  # Plays one game.

    assert shown[0] == GREETING and shown[-1].startswith("You win!")
    assert [name for name, value in vars(game).items() if value is not before.get(name)] == ["process_input"]
    assert game.process_input is bot.process_input
    guesses = {}
    for secret in SECRETS:
        lines = play(secret, [])
        assert lines[-1] == f"You win! It was {secret}"
        guesses[secret] = [int(line.split()[-1]) for line in lines if line.startswith("The bot guesses")]
    assert guesses[7] == [5, 8, 6, 7]
    assert sorted(map(len, guesses.values())) == [1, 2, 2, 3, 3, 3, 3, 4, 4, 4]


SEEDS = seeds_by_secret()
console = {"input": input, "print": print}
vars(builtins).update(input=type_a_line, print=note)
try:
    check_rules()
    check_keyboard()
    check_bot()
finally:
    vars(builtins).update(console)
print("ok")
