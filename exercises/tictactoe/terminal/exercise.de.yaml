title: Gewonnen oder voll
task: |
  Schreibe `terminal(board)`. Die Funktion gibt `True` zurück, wenn jemand gewonnen hat oder das Brett voll ist. Sonst gibt sie `False` zurück.

  Du darfst `winner` und deine anderen Funktionen benutzen.
hints:
  - Nimm dir die beiden Arten von Spielende nacheinander vor. Beginne mit `winner(board)`.
  - Hat niemand gewonnen, reicht eine leere Zelle, damit das Spiel weitergeht.
  - Gib `True` zurück, wenn es einen Sieger gibt. Gib dann `False` zurück, sobald für eine Zeile `None in row` gilt. Gib nach dieser Schleife `True` zurück.
mistakes:
  only-full: Eine Partie kann gewonnen sein, obwohl noch Zellen leer sind. Frage zuerst `winner(board)`.
  only-won: Deine Funktion übersieht ein Unentschieden. Ein volles Brett beendet das Spiel, auch wenn niemand gewonnen hat.
  asks-the-board: "Deine Funktion hält jede Partie für beendet. Falls du `None in board` geschrieben hast: Das sieht sich Zeilen an, keine Zellen. Frage jede Zeile."
  top-row: Eine volle Zeile macht noch kein volles Brett. Gib `True` erst zurück, wenn die Schleife alle drei gesehen hat.
  no-false: Wenn das Spiel weitergeht, gibt deine Funktion `None` zurück. Sie braucht ein `return False`.
original: 7bb9d08c902321e1
