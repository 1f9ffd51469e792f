kind: predict-value
title: Which line?
task: The program will complain about one line of `messy.txt`. What is `number` when it does?
at: Cannot read line
value: number
wrong:
  "2": Line 2 is blank. The first `continue` skips it without a fuss.
  "3": Line 3 is untidy, but it has its `+` and its `=`. Remember that the blank line is counted too, and that the first line is 1.
hints:
  - Look for a line that will not split into two pieces at `=`. Then see where `number` goes up.
explanation: Line 4 has no `=`. We count every line, even a blank one, so that our number matches the one in a text editor.
