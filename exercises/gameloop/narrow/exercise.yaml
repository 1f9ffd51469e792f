kind: gaps
title: Close in
function: narrow
task: |
  A real player cannot look at the secret. They have only the status, `"lower"` or `"higher"`.

  Fill the gaps so that `narrow` returns the range that is still possible after a guess. `narrow(1, 10, 5, "lower")` returns `(1, 4)`.
views:
  - {show: number-line, from: 1, to: 10, low: low, high: high, marks: [guess]}
hints:
  - Each clue moves just one end of the range. The other end stays where it is.
  - After `"lower"`, the secret is below the guess. What is the highest that it could be?
  - After `"lower"`, the range is from `low` to `guess - 1`. After `"higher"`, it starts one above the guess.
mistakes:
  keeps-the-guess: Your range still includes the guess, which you know is wrong. Move one past it, or a bot could try that number for ever.
  wrong-half: You keep the wrong half. `"lower"` means that the secret is below the guess, so it is the top end that moves.
  forgets: You go back to 1 or 10, which forgets the earlier clues. The end that does not move is `low` or `high`.
explanation: |
  With only the status to go on, you can still halve the range. That is all a bot needs.
