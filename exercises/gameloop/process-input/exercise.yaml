kind: function
title: Ask the player
function: process_input
task: |
  Write `process_input(status)`. It asks for a guess. Word the question as you like, but put it inside the brackets, as in `input("Guess: ")`.

  - For a whole number, return that number. Even 0, -3 and 50 count.
  - For `quit`, return `None`.
  - For anything else, print `Please type a whole number.` and ask again.

  **Do not `print` the question**, or anything else: every printed line is checked.

  **Check** does the typing. If a case fails, it shows the status, then the typed lines in square brackets.
hints:
  - Start with the loop on this page, and put it inside the function. What is missing?
  - "`int` cannot make a number from `quit`, so look for that word before you try."
  - Just after the `input` line, add `if text == "quit":` and `return None`. After the loop, `return guess`.
mistakes:
  returns-text: You return the text that was typed. `"7"` is text and `7` is a number, so return what `int` gives you.
  gives-up: After one slip, your function returns `None`. It must keep asking, and return the number that it gets in the end. Put the `input` inside a `while True` loop.
  never-quits: Typing `quit` only makes your function ask again. Test for `"quit"` before you call `int`.
  returns-quit: For `quit`, you return the word itself. `update` expects `None` when the player has quit.
  digits-only: Your function turns down -3, which is a whole number. Let `int` decide, with `try` and `except`.
  prints-question: You print something extra. If it is your question, move it inside the brackets, as in `input("Guess? ")`.
explanation: |
  All the mess of typing now stays inside one function. The rest of the game only ever sees a number or `None`.
