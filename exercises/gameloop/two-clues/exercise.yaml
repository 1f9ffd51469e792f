kind: choice
title: Two clues
task: |
  In a new game you guess 4, and the clue is "higher". You guess 8, and the clue is "lower". What could the secret be?
options:
  - text: 1, 2, 3, 9 or 10
    reason: The clues are about the secret, not your guess. "Higher" means that the secret is higher than 4.
  - text: 4, 5, 6, 7 or 8
    reason: Nearly. But if the secret were 4 or 8, you would have won already.
  - text: 5, 6 or 7
    reason: The secret is higher than 4 and lower than 8. Two clues have ruled out seven numbers.
    right: true
  - text: Only 6
    reason: 6 would be a clever next guess, but 5 and 7 fit both clues too.
