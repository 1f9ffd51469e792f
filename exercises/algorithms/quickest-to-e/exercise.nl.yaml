title: Van A naar E
task: Wat is `best["E"]` als het programma klaar is?
explanation: A, C, B, D, E kost 2 + 3 + 1 + 2 = 8 minuten. Hier is de route met de meeste wegen de snelste.
hints:
  - Teken de vijf steden. Wat is de snelste route naar B?
wrong:
  "11": Dat is A, C, E, de route met de minste wegen. Het is de eerste tijd die voor E wordt gevonden, maar die wordt nog verbeterd.
  "10": Dat is A, B, D, E. Er is een snellere route naar B.
original: b99347392dd5c1a7
