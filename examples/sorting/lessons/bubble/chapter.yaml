title: Bubble sort
summary: Swap neighbours until the list is in order.
glossary:
  swap: To make two items change places.
  pass: One trip along the whole list.
  flag: A variable that holds True or False, to remember whether something has happened.
pages:
  - name: swap
    views:
      - {show: list, of: numbers}
    exercises: [first-swap]
  - name: pass
    views:
      - {show: list, of: numbers}
    exercises: [off-the-end]
  - name: sort
    views:
      - {show: list, of: numbers, pointers: [last]}
    exercises: [bubble-sort]
  - name: early
    views:
      - {show: list, of: numbers}
    exercises: [how-many-passes, is-sorted]
