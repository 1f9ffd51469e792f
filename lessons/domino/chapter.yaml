title: Domino
summary: Lay a trail of tiles, then topple it with a stack.
glossary:
  stack: A collection where the last item put in is the first taken out, like a pile of plates.
  push: To put an item on top of a stack.
  pop: To take the top item off a stack, and hand it back.
  pointer: A variable that holds an index, to mark a place in a list.
  overflow: Adding to a stack or queue that is already full.
  underflow: Taking from a stack or queue that is empty.
  queue: A collection where the first item put in is the first taken out, like people waiting at a till.
  lookup table: A list or string of ready-made answers. You work out an index and read the answer there.
  flood fill: Finding every cell that can be reached from a starting cell, by spreading from neighbour to neighbour.
pages:
  - name: trail
    start: for direction in
    views:
      - {show: grid, of: field}
      - {show: list, of: STEPS}
    exercises: [ahead]
  - name: crash
    start: while True
    views:
      - {show: grid, of: field}
    exercises: [is-free]
  - name: lookup
    start: for current in
    views:
      - {show: lookup, of: LAYING, index: code, columns: 4}
      - {show: grid, of: field}
    exercises: [tile]
  - name: push
    start: top = push(slots, top, "red")
    views:
      - {show: stack, of: slots, pointer: top}
    exercises: [next-slot]
  - name: pop
    start: "first, top = pop"
    views:
      - {show: stack, of: slots, pointer: top}
    exercises: [left-behind, pop-all]
  - name: limits
    start: for turn in
    fails: IndexError
    views:
      - {show: stack, of: slots, pointer: top}
    exercises: [one-too-many]
  - name: ring
    start: for column in
    views:
      - {show: ring, of: slots, head: front, tail: back}
    exercises: [in-order]
  - name: append
    start: trail.append("red")
    views:
      - {show: stack, of: trail}
    exercises: [undo]
  - name: topple
    start: "while len(trail)"
    views:
      - {show: grid, of: field}
      - {show: stack, of: trail}
    exercises: [third-to-fall, topple-one]
  - name: bug-hunt
    program: ghost-tiles.py
    frames: 24
    keys: ["2:RIGHT", "3:RIGHT", "4:RIGHT", "5:RIGHT", "6:RIGHT", "7:RIGHT", "9:RIGHT", "10:RIGHT", "11:DOWN", "12:DOWN"]
    views:
      - {show: grid, of: field}
      - {show: stack, of: trail}
    exercises: [clear-away]
  - name: computer
    start: while True
    seed: 4
    views:
      - {show: grid, of: field}
      - {show: list, of: free}
    exercises: [free-directions]
  - name: recap
    start: for number in
    views:
      - {show: stack, of: stack}
      - {show: list, of: queue}
    exercises: [stack-and-queue]
  - name: play
    program: game.py
    seed: 3
    frames: 170
    keys: ["1:1", "2:SPACE"]
    views:
      - {show: stack, of: 'black["trail"]', title: Black's trail}
      - {show: stack, of: 'white["trail"]', title: White's trail}
  - name: challenge
    start: while len(to_visit)
    views:
      - {show: grid, of: field}
      - {show: stack, of: to_visit}
    exercises: [room, clever]
