title: Spiel den Schiedsrichter
task: |
  Schreibe ein Spiel für zwei Personen in der Konsole. Deine sieben Funktionen stehen alle bereit.

  Frage bei jedem Zug erst nach der Zeile, dann nach der Spalte. Beide Eingaben sind ganze Zahlen. Ist der Zug nicht erlaubt, gib `Try again` aus und lass denselben Spieler noch einmal ziehen.

  Wenn das Spiel zu Ende ist, gib die drei Zeilen aus, jede mit `print(row)`. Gib dann `X wins`, `O wins` oder `Draw` (unentschieden) aus.

  Gib sonst nichts aus. Deine Fragen gehören in die Klammern von `input`.
hints:
  - Setze die beiden Fragen in eine Schleife mit `while not terminal(board)`.
  - Wenn `(i, j) in actions(board)` gilt, spiele den Zug und behalte das neue Brett. Sonst gib `Try again` aus.
  - Gib nach der Schleife mit `for row in board` die Zeilen aus. Wenn `winner(board) is None` gilt, ist es ein Unentschieden. Sonst nimm `print(winner(board), "wins")`.
mistakes:
  loses-board: Dein Spiel endet nie. Ändert sich das Brett? Wandle Zeile und Spalte mit `int` in Zahlen um und behalte jedes neue Brett mit `board = result(board, move)`. Hör auf, wenn `terminal(board)` wahr ist.
  no-check: Bei einem verbotenen Zug löst `result` eine Ausnahme aus, und die stoppt dein Programm. Prüfe zuerst, ob der Zug in `actions(board)` steht.
  none-wins: Nach einem Unentschieden liefert `winner` den Wert `None`, und dein Programm erklärt None zum Sieger! Gib stattdessen `Draw` aus.
original: d8ac9df0bc93b4cd
