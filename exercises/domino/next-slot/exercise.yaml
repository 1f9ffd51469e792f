kind: predict-value
title: Where does it go?
task: Click the slot that `"blue"` will be written into.
at: "slots[top] = item @3"
cell: write
of: slots
wrong:
  "0": Slot 0 holds `"red"`. A push never moves the older items. It writes in the next free slot.
  "1": Slot 1 holds `"green"`, the top item. The pointer is one above it, at the next free slot.
  "3": The pointer moves to 3 afterwards. A push writes first, and slots count from 0.
explanation: Two pushes have filled slots 0 and 1, so `top` is 2. Notice that `top` is also the number of items on the stack.
