title: Die Zelle vor dir
task: |
  Schreibe `ahead(row, column, direction)`. Die Funktion gibt die nächste Zelle in dieser Richtung zurück, als Tupel `(row, column)`, also Zeile und Spalte. Zum Beispiel ergibt `ahead(3, 5, 0)` das Tupel `(2, 5)`.

  `STEPS` steht für dich bereit. Um den Rand des Spielfelds musst du dich noch nicht kümmern.
explanation: In späteren Aufgaben dieses Kapitels kannst du `ahead` aufrufen, ohne es neu zu schreiben.
hints:
  - "`STEPS[direction]` ist ein Paar: wie sich die Zeile ändert und wie sich die Spalte ändert."
  - Entpacke das Paar mit `down, across = STEPS[direction]`.
  - Gib zwei Werte mit einem Komma dazwischen zurück. Der erste ist `row + down`.
mistakes:
  step-only: Das ist der Schritt selbst. Addiere ihn zu `row` und `column`, um herauszufinden, wohin er führt.
  swapped: Deine Schritte für Zeile und Spalte sind vertauscht. Wer nach oben oder unten geht, ändert die Zeile, und die kommt zuerst.
  upside-down: Oben und unten sind vertauscht. Zeile 0 liegt ganz oben. Nach oben wird die Zeilennummer also kleiner.
  joined: "`+` hängt zwei Tupel aneinander. Entpacke den Schritt und addiere jede Zahl einzeln."
original: d63f514b7e2a66eb
