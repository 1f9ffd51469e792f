title: Was liegt auf dem Platz?
task: Was ist `slots[2]`, wenn das Programm endet?
explanation: Ein Pop radiert nichts aus. Er bewegt nur den Zeiger. `"blue"` bleibt auf seinem Platz, bis ein späterer Push es überschreibt, so wie `"green"` von `"gold"` überschrieben wurde.
wrong:
  None: Sieh dir `pop` noch einmal an. Schreibt irgendeine Zeile darin etwas in `slots`?
  "'gold'": Zwei Pops senken `top` von 3 auf 1. `"gold"` kommt also auf Platz 1.
  "'green'": Das wurde als Zweites abgelegt und kam deshalb auf Platz 1. Die Plätze zählen ab 0.
original: a5c5b2fa27112028
