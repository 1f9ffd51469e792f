kind: mend
title: Too easily pleased
function: quickest_times
task: |
  `quickest_times(roads, start)` should return a dictionary with the quickest time to each town that can be reached. Some of its times are too long. Mend it.
hints:
  - Step through the call under your function, and watch `best["B"]`. Is there a quicker way than the direct road?
  - The first route that is found to a town may not be its best. When should `best` change?
  - Go into the `if` when the town is new, **or** when `total < best[other]`.
mistakes:
  no-new-towns: A new town has no entry in `best` to compare with. Keep `other not in best`, and put it first.
  not-passed-on: You store the better time, but do not push it. The towns beyond need to hear about it too.
  one-road: You compare the time of one road with the time of a whole route. Compare `total`.
explanation: |
  Breadth-first search can trust the first route that it finds. Dijkstra's algorithm can trust a time only when it comes out of the heap.
