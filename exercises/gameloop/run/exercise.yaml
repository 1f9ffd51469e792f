kind: order
title: Build the loop
function: run
task: |
  Put the lines of `run()` in order, and indent them. It sets up a game and greets the player. Then it plays turn after turn, until the player wins or quits.

  The other four functions are supplied for you.
views:
  - {show: loop, once: init, phases: [process_input, update, render]}
hints:
  - Which lines happen once, and which happen on every turn?
  - A variable must get its value before it is used. One `render` is the greeting, so it goes before the loop.
  - After the `def` come `init`, `render` and the `while`. Inside the loop come `process_input`, `update` and `render`.
mistakes:
  render-too-soon: Your loop renders before it updates, so the player sees the old status. The order is input, update, render.
  render-after-input: The player has to guess before they see the greeting, and every clue comes a turn late. Render before you ask for a guess.
  render-outside: The last `render` is outside the loop, so the player gets no clues. Indent it, so that it runs on every turn.
  update-first: A variable is used before it has a value. `init` must make the state, and `process_input` the guess, before anything else needs them.
explanation: |
  That is the whole game. Notice that `run` knows nothing about the keyboard, the clues or the messages. It only says whose turn it is.
