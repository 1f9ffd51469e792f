kind: predict-value
title: The last room
task: All seven rooms are printed. Which is the last?
at: print(room) @7
value: room
hints:
  - From each room, go to the first neighbour in its list that has not been seen. Begin with gate, hall, den.
wrong:
  vault: That was last in breadth-first search. This explorer gets there sooner, and carries on.
  mine: The mine still has one neighbour that has not been seen.
explanation: |
  The well is next door to the gate. Yet she reaches it the long way round, through six tunnels.
