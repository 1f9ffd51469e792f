title: Zähle die Zeichen
task: |
  Bring diese Zeilen in die richtige Reihenfolge und rücke sie ein. `count_marks(board, mark)` soll zurückgeben, in wie vielen Zellen das Zeichen `mark` steht.

  In späteren Aufgaben kannst du diese Funktion benutzen.
hints:
  - Frage dich bei jeder Codezeile, wie oft sie laufen soll. Einmal oder einmal pro Zelle?
  - Lege den Zähler vor den Schleifen an und gib ihn zurück, wenn beide fertig sind.
  - Die Reihenfolge ist `def`, `total = 0`, die beiden Schleifen, `if`, `total += 1`, `return`. Rücke `return` so weit ein wie `total = 0`.
mistakes:
  returns-early: Deine Funktion zählt nur die oberste Zeile. `return` beendet sie sofort und muss deshalb außerhalb beider Schleifen stehen.
  starts-again: Dein Zähler springt bei jeder Zeile auf 0 zurück, also zählt nur die letzte. Setze ihn nur einmal, vor den Schleifen.
  first-cell: Deine Funktion endet schon nach einer Zelle. Rücke `return` so weit ein wie das äußere `for`.
original: 8abcdeb583101b89
