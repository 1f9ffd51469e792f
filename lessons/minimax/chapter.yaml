title: A player that cannot lose
summary: Use recursion to look ahead through every game of tic-tac-toe, then make the search fast.
glossary:
  recursion: Solving a problem with a function that calls itself on a smaller problem of the same kind.
  base case: A problem so small that a recursive function answers it at once, without calling itself.
  call stack: The pile of calls that have started but not yet finished. The one on top is running, and the rest are waiting.
  turtle: A pen that a program steers around the screen, with commands such as `forward` and `left`. It comes with Python.
  game tree: Every way that a game could go on from one board, with a branch for each move.
  node: One place in a tree. In a game tree, each node holds a board.
  leaf: A node with no branches below it. In a game tree, a leaf is a finished game.
  minimax: Choosing a move by looking ahead to the end, supposing that one player always takes the highest value and the other the lowest.
  memo table: A dictionary of answers already worked out, kept so that none is worked out twice.
  pruning: Skipping branches of a tree that cannot change the answer.
pages:
  - name: countdown
    views:
      - {show: calls, functions: [countdown]}
    exercises: [in-twos]
  - name: waiting
    views:
      - {show: calls, functions: [orders]}
    exercises: [down-and-up, add-up]
  - name: branches
    views:
      - {show: calls, functions: [branch]}
  - name: tree
    views:
      - {show: calls, functions: [count_nodes]}
      - {show: grid, of: board}
    exercises: [count-games]
  - name: turns
    views:
      - {show: calls, functions: [choice_for_o, ending]}
      - {show: grid, of: board}
    exercises: [best-for]
  - name: flow
    views:
      - {show: calls, functions: [x_turn, o_turn]}
      - {show: grid, of: board}
    exercises: [top-value, value]
  - name: choose
    start: moves = actions(board)
    views:
      - {show: grid, of: board}
      - {show: list, of: moves}
      - {show: list, of: values}
    exercises: [which-cell, best-move]
  - name: hunt
    program: pencil.py
    frames: 4
    clicks: ["2:250,250"]
    views:
      - {show: grid, of: board}
      - {show: calls, functions: [quick_value]}
    exercises: [ghost-marks]
  - name: size
    views:
      - {show: list, of: nodes, title: "Nodes, by marks on the board"}
      - {show: list, of: different, title: Different boards}
    exercises: [board-key]
  - name: memo
    start: key = board_key(board)
    views:
      - {show: calls, functions: [value]}
      - {show: dict, of: memo}
    exercises: [quick-count]
  - name: prune
    views:
      - {show: calls, functions: [value]}
      - {show: grid, of: board}
    exercises: [safe-to-skip]
  - name: alphabeta
    start: if terminal(board)
    views:
      - {show: number-line, from: -1, to: 1, low: alpha, high: beta, marks: [score]}
      - {show: calls, functions: [search]}
    exercises: [narrow]
  - name: recap
    views:
      - {show: dict, of: calls}
    exercises: [matches]
  - name: play
    program: game.py
    frames: 34
    clicks: ["2:96,136", "18:304,344"]
    start: key = board_key(self.board) @2
    views:
      - {show: calls, functions: [minimax, search]}
  - name: challenge
    start: while not terminal(board)
    views:
      - {show: grid, of: board}
    exercises: [quickest]
