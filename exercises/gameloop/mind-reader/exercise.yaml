kind: program
title: The mind reader
task: |
  Swap places. You think of a number from 1 to 100, and your program guesses it.

  It always guesses `(low + high) // 2`, and prints a line such as `I guess 50`. Then it reads your reply with `input`: `lower`, `higher` or `win`.

  After `win`, it prints how many guesses it made, such as `Guesses: 3`, and stops. If your clues leave no possible number, it prints `You cheated!` and stops.

  Print nothing else. Any question goes inside the brackets of `input`.
views:
  - {show: number-line, from: 1, to: 100, low: low, high: high, marks: [guess]}
hints:
  - Start from the program on "Halve the range". In place of looking at the secret, read a reply. Count the guesses as you go.
  - When `low` equals `high`, there is still one number to try. What do they look like when there are none?
  - Use `while True`. Guess, add one to the count, print and read the reply. On `win`, print the count and `break`. Otherwise move one end past the guess. If `low > high` now, print `You cheated!` and `break`.
mistakes:
  trusting: Your program keeps guessing when no number is left. After each clue, test whether `low > high`.
  accuses-early: You accuse an honest player. When `low` equals `high`, there is still one number to try.
  one-short: Your count is one short. The winning guess counts too.
  keeps-the-guess: Your range still includes the wrong guess. Move one past it, to `guess - 1` or `guess + 1`.
explanation: |
  Seven guesses are always enough. Try it on a friend, and see whether they can cheat without being caught.
