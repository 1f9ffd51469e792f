kind: predict-output
title: There and back
task: Before you step, read the program. What three lines will it print?
hints:
  - Indices start at 0, so water is 0 and fire is 1.
  - Copy the text of each f-string, but swap the braces and what is in them for a value.
explanation: Square brackets turn a number into a name. `index` turns a name into a number. The braces of an f-string can hold any expression, even a look-up.
