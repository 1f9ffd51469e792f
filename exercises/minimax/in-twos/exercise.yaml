kind: mend
title: A countdown in twos
function: count_in_twos
task: |
  `count_in_twos(n)` should count down in twos, printing only numbers above zero, and then print `Lift off!` once.

  It works for 6, but for 5 it never lifts off. Mend it, so that it works for any whole number from 0 up.
views:
  - {show: calls, functions: [count_in_twos]}
hints:
  - Run it and step through the first few calls. Which values does `n` take?
  - From 5, `n` goes 5, 3, 1, -1. It jumps right over the base case.
  - Make the base case catch zero and everything below zero.
mistakes:
  stops-early: Your base case catches 1 as well, so the 1 is never printed. Stop only when `n` is zero or less.
  prints-zero: Your base case lets 0 through, so it is printed. Catch zero as well as the numbers below it.
  odd-only: Now the odd numbers stop, but the even ones jump over your base case. It has to catch both 0 and -1.
explanation: |
  Getting closer to the base case is not enough. The calls have to land on it. A test with `<=` is harder to jump over than one with `==`.
