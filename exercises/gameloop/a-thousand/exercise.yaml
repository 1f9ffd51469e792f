kind: choice
title: One in a thousand
task: |
  For a secret from 1 to 10, the bot never needs more than 4 guesses. Suppose that we set up the game and the bot for 1 to 1,000. What is the most guesses it could need?
options:
  - text: 10 guesses
    reason: Each miss leaves at most half, so 500, 250, 125, 62, 31, 15, 7, 3, then 1. After nine misses, the tenth guess must win.
    right: true
  - text: 40 guesses
    reason: It is fewer. Keep halving 1,000, and count how soon you get down to 1.
  - text: 400 guesses
    reason: A hundred times the numbers does not take a hundred times the guesses. Doubling the range adds only one.
  - text: 500 guesses
    reason: 500 is how many numbers can be left after the first guess. The second guess halves those too.
hints:
  - How many numbers can be left after one miss? After two? Keep going.
explanation: |
  A million numbers would take only 20 guesses. That is why computers use binary search to look things up.
