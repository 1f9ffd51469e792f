kind: program
title: The homework pile
task: |
  Write a program that reads lines until one is `stop`.

  - A whole number is a new job, due in that many days. Add it to the pile, and print nothing.
  - `next` takes the most urgent job off the pile, and prints its number. If the pile is empty, it prints `Free time`.

  Typing `12`, `3`, `next`, `next`, `next` and `stop` prints `3`, `12` and `Free time`.
hints:
  - Inside the loop there are two cases. The line is `next`, or it is a number.
  - "`input` gives text, and as text `\"12\"` comes before `\"3\"`. Use `int` before you push."
  - For `next`, print `heappop(jobs)` if there are any jobs, and `Free time` if not. Otherwise call `heappush(jobs, int(line))`.
mistakes:
  as-text: Your jobs are strings, so "12" comes before "3". Turn each into a number with `int`.
  only-appends: "`heappop` expects a heap. Add jobs with `heappush`, because `append` does not move them up."
  empty-pile: "`heappop` fails on an empty list. Test for that first, and print `Free time`."
  only-looks: You print the most urgent job, but leave it on the pile. `heappop` takes it off.
