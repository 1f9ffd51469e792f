kind: function
title: The last one
function: find_last
task: |
  Write `find_last(numbers, target)`. It returns the index of the **last** item that equals `target`, or `None` if there is none. Leave the list as it is.

  `find_last([4, 7, 4, 9], 4)` is 2.
hints:
  - The first match may not be the last, so you cannot stop there.
  - Remember the latest match in a variable. What should it hold before there is one?
  - Start with `found = None`. Set `found = i` at every match, and return it after the loop.
mistakes:
  first-match: You return the first match. There may be another further on.
  forgets: A later item that does not match wipes out your answer. Change it only on a match.
  skips-zero: You miss a match at index 0. If you count down, remember that a `range` stops just before its end.
  minus-one: When nothing matches, return `None`. In Python, -1 is the index of the last item.
explanation: |
  You can also search backwards, from the last index down to 0. Then you may stop at the first match.
