kind: choice
title: How often?
task: |
  The orc takes 30 steps a second. At each step there is a 1 in 20 chance that it picks a
  direction afresh. On open ground, how often does that happen?
options:
  - text: Exactly once in every 20 steps
    reason: The dice have no memory. It may happen twice running, or not for 60 steps. A fixed count would be easy to predict.
  - text: About once in 20 seconds
    reason: The chance comes at every step, not every second, and there are 30 steps in a second.
  - text: About three times in two seconds, at uneven gaps
    right: true
    reason: Two seconds is 60 steps, and 1 in 20 of those is 3. You can never tell which steps they will be.
  - text: Never, until it hits something
    reason: That was the old orc. With `or`, a lucky number is enough, even when the step worked.
