title: Nach drei Zügen
task: Wie sieht die Liste `middle` nach drei Zügen aus? Die unterste Scheibe steht vorn.
explanation: Diese drei Züge haben das Rätsel für zwei Scheiben gelöst, mit `middle` als Ziel. Jetzt ist der Weg frei für Scheibe 3.
hints:
  - Der vierte Zug bringt Scheibe 3 nach `right`. Wo müssen die beiden anderen bis dahin sein?
wrong:
  "[1, 2]": Die unterste Scheibe steht vorn, und eine Scheibe darf nie auf einer kleineren liegen.
  "[2]": So ist es nach zwei Zügen. Scheibe 1 ist noch im Weg, auf `right`.
  "[]": Für Scheibe 3 muss `right` leer sein, also können die kleineren Scheiben nicht dort warten.
original: 91b1f6a6c46330c8
