title: Tic-tac-toe
summary: Keep a board in nested lists, write the seven rules of the game, and play it by clicking.
glossary:
  list: Several values kept in order under one name, written in square brackets. Its items can be changed.
  index: The number that says where an item is in a list or tuple. The first item has index 0.
  nested list: A list whose items are lists, such as a board made of rows.
  unpacking: Giving each item of a tuple or list its own name in one go, as in `i, j = move`.
  reference: The arrow from a name, or from a place in a list, to a value. `=` copies the arrow, not the value.
  alias: A second name for the very same value. A change made through one name shows through the other.
  shallow copy: A new outer list that holds the same items as the old one. Any lists inside it are still shared.
  deep copy: A copy in which the lists inside are copied too, so that changing it cannot change the original.
  comprehension: A loop written inside square brackets, which builds a list, as in `[n * 2 for n in range(3)]`.
  sketch: A program that draws on a canvas. Its `setup` function runs once, and `draw` runs again and again.
pages:
  - name: board
    start: row = board[0]
    views:
      - {show: grid, of: board}
      - {show: list, of: row}
    exercises: [look-ups]
  - name: moves
    views:
      - {show: grid, of: board}
      - {show: list, of: move}
    exercises: [last-move]
  - name: every-cell
    views:
      - {show: grid, of: board}
    exercises: [fourth-visit, count-marks]
  - name: trap
    start: same_row = row
    views:
      - {show: references, names: [row, same_row, board]}
      - {show: grid, of: board}
    exercises: [how-many]
  - name: copies
    views:
      - {show: references, names: [shallow, board, deep]}
    exercises: [the-centre, copy-board]
  - name: rules
    start: while not terminal(board)
    views:
      - {show: grid, of: board}
      - {show: list, of: moves}
    exercises: [lost-result]
  - name: new-board
    views:
      - {show: references, names: [long_way, short_way]}
    exercises: [initial-state]
  - name: whose-turn
    start: take_turn("X", 1, 1)
    views:
      - {show: grid, of: board}
    exercises: [player]
  - name: free-cells
    views:
      - {show: grid, of: board}
      - {show: list, of: crosses}
    exercises: [actions]
  - name: next-board
    fails: IndexError
    views:
      - {show: grid, of: board}
      - {show: grid, of: after}
    exercises: [result]
  - name: lines
    start: for cells in LINES
    views:
      - {show: grid, of: board}
      - {show: list, of: cells}
      - {show: list, of: marks}
    exercises: [winner]
  - name: game-over
    views:
      - {show: grid, of: board}
      - {show: list, of: row}
    exercises: [terminal]
  - name: score
    start: Here is the next game
    views:
      - {show: grid, of: board}
      - {show: number-line, from: -3, to: 3, marks: [total], title: O pulls left and X pulls right}
    exercises: [utility]
  - name: bug-hunt
    frames: 8
    clicks: ["2:150,150", "4:50,50", "6:250,50"]
    views:
      - {show: grid, of: board}
    exercises: [cell-at]
  - name: recap
    start: history = []
    views:
      - {show: grid, of: board}
      - {show: grid, of: "history[0]"}
    exercises: [referee]
  - name: play
    program: game.py
    frames: 20
    clicks: ["2:165,165"]
    views:
      - {show: grid, of: board}
    exercises: [computer-move]
