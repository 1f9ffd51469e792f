title: Erst links, dann rechts
task: Die Werte kommen in der Reihenfolge 5, 2, 8, 4, 9, 1, 3, 6. Was ist `root.left.right.value` im fertigen Baum?
explanation: Die 4 ist kleiner als 5 und größer als 2. Die 3 nimmt später denselben Weg und geht bei der 4 nach links weiter.
hints:
  - Zeichne den Baum. Welcher Wert geht als erster bei 5 nach links und dann bei 2 nach rechts?
wrong:
  "3": Die 3 geht zwar erst nach links und dann nach rechts, aber ein anderer Wert war vorher da.
  "6": Die 6 geht bei 5 nach rechts und dann nach links. Das ist `root.right.left`.
  "2": Das ist `root.left`. Folge jetzt dort dem Verweis `right`.
original: cad12f542d747952
