title: Zweimal siebzehn
task: Die Liste enthält die 17 zweimal. Welchen Wert bekommt `place`?
explanation: Die Suche hört beim ersten Treffer auf, nach vier Blicken. Die zweite 17 sieht sie nie.
hints:
  - Ein `return` beendet die Funktion sofort, auch mitten in einer Schleife. Indizes zählen ab 0.
wrong:
  "5": So weit kommt die Suche nie. Sie endet beim ersten Treffer.
  "4": Die erste 17 ist das vierte Element, aber Indizes zählen ab 0.
  "17": Die Funktion gibt `i` zurück, den Index, und nicht das Element.
original: 3c3604bc9539090e
