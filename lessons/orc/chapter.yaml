title: The hero and the orc
summary: Build a world from tiles, fill it with objects, and teach an orc to find its own way round.
glossary:
  tile map: A grid of numbers, in which each number stands for one small square picture.
  CSV: Comma-separated values. A text file with one row on each line, and commas between the cells.
  class: A recipe for one kind of object. It says what each one remembers and what it can do.
  object: One thing made from a class, with its own fields, such as `hero.x`, and its class's methods.
  inheritance: Building a class on a parent class. It gets all the parent's methods, and can add or replace some.
  sprite: A small picture with a place of its own in a game, such as the hero.
  frame: One complete picture of a game. A sketch makes one each time `draw` runs.
  bounding box: The invisible rectangle round a sprite, which stands in for its real shape.
  collision: Two things in a game trying to be in the same place, so that their bounding boxes overlap.
  NPC: A non-player character. The program decides what it does, not a person.
pages:
  - name: tile-map
    views:
      - {show: grid, of: terrain}
    exercises: [which-tile]
  - name: map-file
    views:
      - {show: list, of: cells}
      - {show: list, of: row}
      - {show: grid, of: terrain}
    exercises: [read-map]
  - name: solid-ground
    start: solid = []
    views:
      - {show: tiles, of: terrain, solid: 6}
      - {show: list, of: solid}
    exercises: [obstacles]
  - name: objects
    start: hero = Hero(
    views:
      - {show: object, of: hero}
      - {show: object, of: orc}
    exercises: [two-orcs, chest]
  - name: inheritance
    start: for sprite in sprites
    views:
      - {show: object, of: sprites}
    exercises: [ghost]
  - name: steering
    frames: 24
    keys: ["10:UP"]
    start: x = hero.x + DX @2
    views:
      - {show: plain, of: hero.y}
      - {show: list, of: DX}
      - {show: list, of: DY}
    exercises: [on-map]
  - name: walking
    frames: 32
    keys: ["17:DOWN"]
    start: direction = hero.direction @2
    views:
      - {show: grid, of: pictures}
    exercises: [picture-name]
  - name: boxes
    start: for step in range
    views:
      - {show: tiles, of: terrain, solid: 6, boxes: [hero, rock]}
      - {show: object, of: hero}
    exercises: [overlaps]
  - name: npc
    seed: 29
    frames: 70
    views:
      - {show: plain, of: orc.y}
      - {show: tiles, of: terrain, solid: 6, boxes: [orc, walls]}
    exercises: [is-free]
  - name: through-walls
    seed: 29
    frames: 70
    views:
      - {show: plain, of: orc.y}
      - {show: plain, of: orc.direction}
      - {show: tiles, of: terrain, solid: 6, boxes: [orc, walls]}
    exercises: [first-clue, bounce]
  - name: dancing
    seed: 198
    frames: 20
    start: if not try_step() @2
    views:
      - {show: list, of: bumps, labels: NAMES}
      - {show: object, of: orc}
    exercises: [allowed-directions]
  - name: corners
    seed: 12
    frames: 110
    views:
      - {show: object, of: orc}
    exercises: [one-in-twenty]
  - name: recap
    start: for turn in range
    views:
      - {show: tiles, of: terrain, solid: 6, boxes: [guard, walls]}
      - {show: object, of: guard}
    exercises: [text-map]
  - name: play
    program: game.py
    seed: 1
    frames: 40
    keys: ["3:RIGHT"]
    views:
      - {show: tiles, of: terrain, solid: 6, boxes: [hero, orc, gems]}
    exercises: [hunter]
