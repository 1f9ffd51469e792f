kind: predict-value
title: What is in the slot?
task: What is `slots[2]` when the program ends?
at: end
value: slots[2]
wrong:
  "None": Look at `pop` again. Does any line of it write to `slots`?
  "'gold'": Two pops bring `top` down from 3 to 1, so `"gold"` goes into slot 1.
  "'green'": That was pushed second, so it went into slot 1. Slots count from 0.
explanation: A pop rubs nothing out. It only moves the pointer. `"blue"` stays in its slot until some later push writes over it, as `"gold"` did to `"green"`.
