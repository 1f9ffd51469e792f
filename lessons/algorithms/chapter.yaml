title: A gallery of algorithms
summary: Watch the classic ways to search, sort and explore, then use one to lead the orc to the hero.
glossary:
  algorithm: A method for solving a problem, in steps so exact that a computer can follow them.
  linear search: Finding something by looking at each item in turn.
  pass: One trip along a list, from one end towards the other.
  pivot: The item that quicksort compares the others with, to split them into smaller and larger.
  linked list: A chain of objects, in which each holds one value and a link to the next.
  search tree: A tree in which everything on a node's left is smaller than it, and everything on its right is larger.
  root: The node at which a tree begins. Every other node can be reached from it.
  traversal: A walk that visits every node of a tree.
  heap: A tree, kept in a list, in which no child is smaller than its parent. The smallest item is always first.
  priority queue: A collection where the most urgent item is the first taken out, whenever it was put in.
  hash function: A function that turns a value into a number, which says where to keep it. The same value always gives the same number.
  graph: A set of places, called nodes, and the links between them, called edges.
  breadth-first search: Exploring everything one step away, then everything two steps away, and so on. It uses a queue.
  depth-first search: Exploring by following one way as far as it goes, and turning back only when nothing new is left.
  backtracking: Making a choice, seeing where it leads, and undoing it if it leads nowhere.
  dynamic programming: Solving small problems first and keeping their answers in a table, to build larger answers from them.
  edit distance: The fewest letters that you must add, remove or replace to turn one word into another.
pages:
  - name: linear
    start: for i in range
    exercises: [where-found, find-last]
  - name: binary
    start: while low
    exercises: [second-look, halving-table, lost-number]
  - name: bubble
    start: for end in
    exercises: [after-one-pass, bubble-pass]
  - name: selection
    start: for start in
    exercises: [two-rounds, smallest-table, smallest-from]
  - name: insertion
    start: for i in range
    exercises: [making-room, add-score]
  - name: merge
    start: if len(cards)
    exercises: [third-merge, in-both]
  - name: quick
    start: if low < high
    exercises: [pivot-lands, three-piles]
  - name: chain
    start: for value in
    exercises: [second-link, item-at]
  - name: splice
    start: node = head
    exercises: [wrong-way-round, unlink]
  - name: reverse
    exercises: [half-turned]
  - name: search-tree
    start: for value in
    exercises: [left-then-right, depth-of]
  - name: traversal
    start: visit(root)
    exercises: [children-first, tree-height]
  - name: heap
    start: push(heap, 4)
    exercises: [how-high, is-heap]
  - name: priority
    start: for days in
    exercises: [four-pops, to-do]
  - name: hashing
    start: for word in
    exercises: [which-bucket, has-word]
  - name: breadth-first
    start: while queue
    exercises: [third-room, hops]
  - name: depth-first
    start: explore("gate")
    exercises: [last-room, count-caves]
  - name: dijkstra
    start: while frontier
    exercises: [quickest-to-e, first-offer]
  - name: hanoi
    start: move(3,
    exercises: [three-moves, list-moves]
  - name: queens
    start: solve(board, 0)
    exercises: [first-lifted, attacks]
  - name: maze
    views:
      - {show: grid, of: maze}
      - {show: calls, functions: [escape]}
    start: if escape(0, 0)
    exercises: [dead-end]
  - name: routes
    start: for r in range
    exercises: [ways-in, round-rocks]
  - name: spelling
    start: for i in range
    exercises: [sword-to-worm]
  - name: recap
    views:
      - {show: table, track: [size, looks]}
    exercises: [twice-as-long]
  - name: chase
    start: came_from = {
    exercises: [first-step, find-path]
  - name: play
    program: game.py
    frames: 40
    keys: ["3:RIGHT"]
    exercises: [no-way-through]
