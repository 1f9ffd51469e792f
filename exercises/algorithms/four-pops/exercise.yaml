kind: predict-output
title: Four pops
task: What does the program print?
hints:
  - Each pop takes the smallest number that is in the heap at that moment.
wrong:
  "7 3 9 4": That is an ordinary queue. A heap gives the smallest first.
  "2 3 4 6": The 2 has not arrived when the first two are popped.
  "3 4 6 7": A 2 is pushed before the third pop, and it goes straight to the front.
  "3 4 2 10": The 6, 7, 8 and 9 are still waiting, and all are smaller than 10.
explanation: |
  The 2 arrives late, but jumps the queue. The 10 will wait until all the others have gone.
