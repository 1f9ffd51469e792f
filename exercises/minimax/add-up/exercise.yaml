kind: order
title: Add up by recursion
function: add_up
recursion: true
task: |
  Put the lines in order and indent them. `add_up(n)` should return 1 + 2 + … + `n`. So `add_up(4)` is 10, and `add_up(0)` is 0.
views:
  - {show: calls, functions: [add_up]}
hints:
  - The sum up to 4 is just 4 more than the sum up to 3.
  - Test for the base case before you make another call.
  - After the `def` comes the `if`, with `return 0` inside it. Then work out `rest`, and then use it.
mistakes:
  call-first: The function calls itself before it tests for the base case, so no call ever reaches the test. Put the `if` first.
  inside-if: Your last lines are indented inside the `if`, after a `return`, so they never run. Line them up with the `if`.
