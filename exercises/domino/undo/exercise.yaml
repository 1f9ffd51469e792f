kind: program
title: An undo button
task: |
  Every undo button is a stack. Write a program that reads one word at a time, until it reads `done`.

  - For `undo`, take back the newest word that is left, and print it. If none is left, print `empty`.
  - For any other word, remember it and print nothing.

  Typing `red`, `blue`, `undo`, `undo`, `undo`, `done` prints `blue`, `red` and `empty`, each on its
  own line.
hints:
  - Keep the words in a list. Push with `append`, and take back with `pop`.
  - There are three cases besides `done`. An ordinary word, `undo` with words left, and `undo` with none.
  - Inside `if word == "undo":`, test `len(words) == 0` before you pop. Put the `append` in an `else`.
mistakes:
  underflow: That is underflow. You popped an empty list. Check its length first, and print `empty`.
  oldest-first: You took back the oldest word, as a queue would. `pop()` with nothing in the brackets takes the newest.
  only-looks: "`words[-1]` looks at the top word but leaves it there. `pop()` takes it off as well."
  pushes-undo: The word `undo` is going on your stack too. Push only in an `else`.
