title: Na beide takken
task: Wat is de lijst `after` als het programma klaar is?
explanation: Kinderen komen vóór hun ouder, dus de wortel komt als laatste. Minimax rekent zijn waarden in deze volgorde uit.
hints:
  - Een knoop komt pas in `after` als alles eronder er al in staat. Welke moet dus de laatste zijn?
wrong:
  "[5, 2, 1, 4, 8, 9]": Dat is `before`. In `after` wacht een knoop op allebei zijn takken.
  "[1, 2, 4, 5, 8, 9]": Dat is `between`. In `after` moet de 2 ook op de 4 wachten.
  "[1, 4, 9, 2, 8, 5]": De hele linkertak is klaar, met de 2 erbij, voordat de rechtertak begint.
original: 4342295dcbc20b21
