title: The game loop
summary: Build a guessing game from five small functions, then let a bot play it.
glossary:
  game loop: The cycle at the heart of a game. Read the input, update the game state, show it, and go round again.
  game state: Everything a game must remember to carry on from where it is.
  state machine: Something that is always in exactly one of a few states, with rules for moving between them.
  tuple: A few values kept together in order, such as ("win", 5). Once made, it cannot be changed.
  exception: Python's signal that a line could not do its job. It stops the program unless something catches it.
  return value: What a function hands back to the line that called it.
  argument: A value handed to a function, between the brackets of a call.
  None: Python's value for "nothing here". It is not 0, and it is not the text "None".
  binary search: Finding something in an ordered range by trying the middle and ruling out half, again and again.
pages:
  - name: rewind
    start: frog = frog + 2
    views:
      - {show: number-line, title: The frog, from: 0, to: 10, marks: [frog]}
    exercises: [find-the-frog]
  - name: tangle
    typed: ["3", "9", "7"]
    views:
      - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
    exercises: [two-clues]
  - name: loop
    typed: ["3", "9", "7"]
    start: secret = init()
    views:
      - {show: loop, once: init, phases: [process_input, update, render]}
    exercises: [handed-back]
  - name: state
    start: print(state[0])
    views:
      - {show: list, of: state}
    exercises: [which-place, init]
  - name: machine
    typed: ["7", "3", "4", "quit"]
    start: while status
    views:
      - {show: machine, of: status, states: ["None", lower, higher, win, end]}
      - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
    exercises: [update]
  - name: whole-state
    typed: ["2", "4", "6", "8"]
    start: while status
    views:
      - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
    exercises: [forgetful]
  - name: exceptions
    start: careful("7")
    fails: ValueError
    views:
      - {show: calls, functions: [careful, careless]}
    exercises: [safety-net]
  - name: asking
    typed: ["seven", "3.5", "7"]
    views:
      - {show: list, of: text, title: What was typed}
    exercises: [process-input]
  - name: showing
    start: show_face(None)
    fails: ValueError
    views:
      - {show: calls, functions: [show_face]}
    exercises: [render, run]
  - name: hunt
    typed: ["8", "5", "8"]
    start: end
    views:
      - {show: number-line, from: 1, to: 10, marks: [guess, secret]}
    exercises: [fair-play]
  - name: halving
    start: while True
    views:
      - {show: number-line, from: 1, to: 10, low: low, high: high, marks: [guess, secret]}
    exercises: [narrow]
  - name: bot
    seed: 7
    start: game.process_input =
    views:
      - {show: loop, once: init, phases: [process_input, update, render]}
      - {show: number-line, from: 1, to: 10, low: low, high: high, marks: [middle]}
    exercises: [a-thousand]
  - name: recap
    typed: ["3", "3", "2"]
    start: status, frog = init()
    views:
      - {show: loop, once: init, phases: [process_input, update, render]}
      - {show: number-line, from: 0, to: 10, marks: [frog]}
    exercises: [whose-job]
  - name: play
    program: game.py
    typed: ["5", "nine", "9", "7"]
    start: status, secret = init()
    views:
      - {show: loop, once: init, phases: [process_input, update, render]}
      - {show: machine, of: status, states: ["None", lower, higher, win, end]}
    exercises: [mind-reader]
