title: Spiele einen Zug
task: |
  Schreibe `result(board, move)`. Die Funktion gibt ein neues Brett zurück, auf dem bei `move` das Zeichen des Spielers steht, der am Zug ist. Das alte Brett darf sich nicht ändern und keine Zeile mit dem neuen teilen.

  Prüfe den Zug selbst. Löse mit `raise` eine Ausnahme aus, wenn die Zelle besetzt ist oder außerhalb des Bretts liegt. Negative Zahlen liegen außerhalb des Bretts.

  Du darfst `copy_board`, `player` und `actions` benutzen.
hints:
  - "Drei Dinge sind zu tun: den Zug prüfen, das Brett kopieren und in die Kopie schreiben."
  - Du hast schon eine Funktion, die alle erlaubten Züge auflistet. Alles, was nicht in dieser Liste steht (`not in`), ist ein verbotener Zug.
  - Entpacke nach der Prüfung mit `i, j = move` und erzeuge `new_board = copy_board(board)`. Schreibe `player(board)` in die Zelle der Kopie und gib die Kopie zurück.
mistakes:
  changes-board: Dein Zeichen landet auch auf dem alten Brett. Weder `=` noch `board.copy()` erzeugt neue Zeilen. Nimm also `copy_board(board)`.
  no-copy: Dein Zug ändert das alte Brett. Schreibe stattdessen in `copy_board(board)`. Denk dann noch daran, verbotene Züge abzulehnen.
  negative: Ein negativer Index rutscht durch, weil Python ihn vom Ende her zählt. Prüfe, ob der Zug in `actions(board)` steht.
  overwrites: Deine Funktion lässt einen Spieler eine Zelle besetzen, in der schon ein Zeichen steht. Löse auch dafür eine Ausnahme aus.
  no-check: Deine Funktion nimmt besetzte Zellen und negative Indizes an. Prüfe zuerst den Zug und nutze `raise`, wenn er nicht erlaubt ist.
  always-x: Du schreibst immer ein X. Frage `player(board)`, wessen Zeichen es sein muss.
original: c3b7aa2bc3760ef6
