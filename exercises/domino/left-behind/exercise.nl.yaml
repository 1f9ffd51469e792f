title: Wat staat er op die plek?
task: Wat is `slots[2]` als het programma klaar is?
explanation: Een pop gumt niets uit. Alleen de wijzer verschuift. `"blue"` blijft op zijn plek tot een latere push eroverheen schrijft, zoals `"gold"` bij `"green"` deed.
wrong:
  None: Kijk nog eens naar `pop`. Staat daar een regel in die in `slots` schrijft?
  "'gold'": Door twee pops zakt `top` van 3 naar 1, dus `"gold"` komt op plek 1.
  "'green'": Die is als tweede gepusht, en kwam dus op plek 1. De plekken tellen vanaf 0.
original: a5c5b2fa27112028
