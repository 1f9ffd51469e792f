kind: predict-value
title: After three moves
task: What is the list `middle` after three moves? The bottom disc comes first.
at: print(left, middle, right) @3
value: middle
hints:
  - The fourth move takes disc 3 to `right`. Where must the other two be by then?
wrong:
  "[1, 2]": The bottom disc comes first, and a disc may never sit on a smaller one.
  "[2]": That is after two moves. Disc 1 is still in the way, on `right`.
  "[]": Disc 3 needs `right` to be empty, so the smaller discs cannot wait there.
explanation: |
  Those three moves solved the puzzle for two discs, with `middle` as the target. Now the way is clear for disc 3.
