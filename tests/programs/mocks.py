import io
import random
from unittest import mock


def play():
    print(input("Name? "), "rolls", random.randint(1, 6))


with mock.patch("builtins.input", return_value="Ola") as asked, mock.patch("random.randint", side_effect=[6]):
    with mock.patch("sys.stdout", new_callable=io.StringIO) as screen:
        play()
print(screen.getvalue(), asked.call_args)
with mock.patch("builtins.open", mock.mock_open(read_data="a\nb\n")):
    print(open("any.txt").readlines())
dice = mock.MagicMock()
dice.roll(2)
dice.roll.assert_called_once_with(2)
print(len(dice), mock.create_autospec(play)() is not None)
