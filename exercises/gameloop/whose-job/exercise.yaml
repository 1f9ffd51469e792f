kind: choice
title: Whose job is it?
task: |
  The frog game needs a new rule: a frog that lands on 5 slips back to 2. The rule must hold for every player, even a bot. Where does it belong?
options:
  - text: In `init`
    reason: "`init` runs once, before the first hop. It never finds out where the frog lands."
  - text: In `process_input`
    reason: That only finds out what the player wants to do. A bot replaces it, so a bot would escape the rule.
  - text: In `render`
    reason: "`render` could say that the frog slipped, but it only shows the state. The frog would still be on 5."
  - text: In `update`
    reason: Rules turn one state into the next, and that is the job of `update`. No other function has to change.
    right: true
explanation: |
  Try it! It takes two lines. Then press **Run** and land on 5.
