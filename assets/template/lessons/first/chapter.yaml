title: Lists
summary: Keep several values under one name.
glossary:
  index: An item's position in a list, counting from 0.
pages:
  - name: scores
    views:
      - {show: list, of: scores}
    exercises: [last-item, total]
