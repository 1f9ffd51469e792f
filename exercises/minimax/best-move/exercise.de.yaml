title: Der beste Zug
task: |
  Schreibe `minimax(board)`. Die Funktion gibt einen besten Zug `(i, j)` für den Spieler zurück, der am Zug ist. Sind mehrere gleich gut, ist jeder davon recht. Wenn das Spiel vorbei ist, gib `None` zurück.

  Du kannst die Regeln, `best_for` und `value` benutzen. Die Bretter, die du bekommst, haben höchstens sechs leere Zellen.
explanation: Du hast einen Spieler geschrieben, der nie verliert. Drücke auf **Mit meiner Funktion spielen** und versuche, ihn zu schlagen.
hints:
  - Kümmere dich zuerst um ein Brett, auf dem das Spiel vorbei ist. Geh dann von `move_for_x` auf dieser Seite aus.
  - Nur eine Zeile von `move_for_x` hält zu X. Welche deiner Funktionen kann für beide Spieler wählen?
  - Wenn die beiden Listen fertig sind, kommt `best = best_for(player(board), values)`. Gib dann `moves[values.index(best)]` zurück.
mistakes:
  always-x: Du wählst den höchsten Wert auch dann, wenn O am Zug ist. So spielt O, um zu verlieren. Sieh mit `player(board)` nach, wer gerade wählt.
  returns-value: Du gibst zurück, wie gut der beste Zug ist. Gib den Zug selbst zurück, vom selben Platz in der Liste der Züge.
  plays-on: Du wählst weiter Züge, obwohl das Spiel schon vorbei ist. Prüfe zuerst `terminal(board)` und gib `None` zurück.
  one-move-ahead: Du bewertest jeden Zug mit `utility`. So siehst du einen Sieg in einem Zug, aber keine Gefahr. Nimm `value`, das bis zum Ende der Partie schaut.
phrases:
  That leads to {endings[yours]}, but `{expected}` leads to {endings[best]}.: Darauf folgt {endings[yours]}, aber auf `{expected}` folgt {endings[best]}.
  The game is over, so return `None`.: Das Spiel ist vorbei, gib also `None` zurück.
  The game is not over, so return a move.: Das Spiel ist nicht vorbei, gib also einen Zug zurück.
  Return a move, as a tuple `(i, j)`.: Gib einen Zug zurück, als Tupel `(i, j)`.
  That is not one of the empty cells.: Das ist keine der leeren Zellen.
  a win for X: ein Sieg für X
  a win for O: ein Sieg für O
  a draw: ein Unentschieden
original: 63fb5709c23dae32
