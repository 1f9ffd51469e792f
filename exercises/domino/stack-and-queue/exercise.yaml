kind: predict-output
title: Same in, different out
task: Type everything that this page's program prints. Each line has two numbers, with a space between them.
hints:
  - Write down both lists, and cross off each number as it is popped.
  - "`pop()` takes from the right-hand end of a list. `pop(0)` takes from the left."
  - After the first `print` and the two pushes, the stack is `[1, 2, 4]` and the queue is `[2, 3, 4]`.
explanation: The queue hands the numbers back in the order that they arrived. The stack always hands back the newest one that it has.
