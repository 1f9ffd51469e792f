kind: order
title: The command loop
task: |
  Put the lines in order, and indent them. The loop keeps asking for commands.

  - `x` leaves the loop at once. The program then says goodbye.
  - Any other command with no `+` gets only the advice to try `water+fire`.
  - Everything else is mixed.

  `in` works on strings too: `"+" in command` asks whether it contains a `+`.
hints:
  - Which line must come first inside the loop? Which line runs only after the loop is over?
  - There is no `+` in `x`. So which of the two tests has to come first?
  - Ask, test for `x` and `break`. Then test for `+`, give the advice and `continue`. Then mix. The goodbye is not indented.
mistakes:
  advice-first: The player can never leave. `x` has no `+`, so `continue` skips the test for it. Test for `x` first.
  goodbye-inside: The goodbye is inside the loop. Move it to the left margin, so that it runs once, after `break`.
  continue-too-soon: The advice never appears. `continue` jumps straight back to the top, so print before it.
  mixes-everything: Every command is mixed, even `x`. The mixing line goes after both tests.
explanation: Each test deals with one special case and gets out of the way. What reaches the bottom of the loop must be a mix.
