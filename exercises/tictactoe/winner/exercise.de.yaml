title: Wer hat gewonnen?
task: |
  Schreibe `winner(board)`. Die Funktion gibt `"X"` oder `"O"` zurück, wenn dieser Spieler drei in einer Reihe hat. Sonst gibt sie `None` zurück.

  Du darfst `LINES` benutzen, ohne es zu definieren.
hints:
  - Durchlaufe `LINES` mit einer Schleife und hole die drei Zeichen jeder Reihe.
  - Auch drei leere Zellen sind gleich, aber sie sind kein Sieg. Such weiter, wenn du auf sie triffst.
  - Gib das Zeichen zurück, wenn dafür `is not None` gilt und alle drei gleich sind. Gib `None` erst nach der Schleife zurück.
mistakes:
  empty-line: Drei leere Zellen sind alle gleich. Deine Funktion hört dort auf und übersieht einen echten Sieg. Prüfe das Zeichen mit `is not None`.
  forgets: Deine Funktion findet den Sieg, aber dann löscht eine leere Reihe ihn wieder. Überspringe Reihen aus `None` oder gib einen Sieg sofort zurück, wenn du ihn findest.
  gives-up: Deine Funktion gibt nach der obersten Zeile auf. `None` kannst du erst sagen, wenn die Schleife alle acht Reihen probiert hat.
  no-diagonals: Zeilen und Spalten funktionieren. Prüfe jetzt noch die beiden Diagonalen.
  only-x: Deine Funktion erkennt die Siege von X, aber nicht die von O. Gib das Zeichen zurück, das die Reihe füllt, egal welches es ist.
original: 260165bdd06e28d1
