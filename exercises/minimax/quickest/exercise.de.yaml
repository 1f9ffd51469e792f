title: Schnell gewinnen, langsam verlieren
task: |
  Schreibe `quickest(board)`. Wie `minimax` gibt die Funktion einen besten Zug zurück, oder `None`, wenn das Spiel vorbei ist. Aber jetzt kommt es auf die Zeit an.

  Wer den Sieg erzwingen kann, muss in möglichst wenigen Zügen gewinnen. Wer sicher verliert, muss möglichst lange durchhalten. Rechne damit, dass der Gegner genauso spielt. Sind dann immer noch Züge gleich gut, ist jeder davon recht.

  Die Bretter haben höchstens fünf leere Zellen.
explanation: Eine einzige Änderung an den Bewertungen hat dem Spieler beides beigebracht. Wenn du gegen ihn spielen willst, kopiere deine Funktionen ins Spiel und rufe `quickest` in `computer_turn` auf.
hints:
  - Die Suche kann bleiben, wie sie ist. Ändere in einer neuen Version von `value`, was ein Brett wert ist, auf dem das Spiel vorbei ist.
  - Bei einem frühen Sieg bleiben mehr Zellen leer. Mach ihn wertvoller als einen späten, für O genauso wie für X.
  - Bewerte ein Brett, auf dem das Spiel vorbei ist, mit `utility(board) * (len(actions(board)) + 1)`. Wozu ist das `+ 1` nötig?
mistakes:
  plain-minimax: Deine Züge verderben nie das Ergebnis, aber ein langsamer Sieg zählt immer noch so viel wie ein schneller. Lass die Bewertung davon abhängen, wann die Partie endet.
  no-plus-one: Bei einem Sieg mit der allerletzten Zelle bleibt keine Zelle leer, deshalb bewertest du ihn wie ein Unentschieden. Addiere 1, bevor du multiplizierst.
  wins-at-once: Du nutzt einen Sieg in einem Zug, das ist ein guter Anfang. Aber wer verliert, soll außerdem so lange wie möglich durchhalten.
phrases:
  a win for {mark} in {turns} moves: ein Sieg für {mark} in {turns} Zügen
  That leads to {ending(yours, board)}, but `{expected}` leads to {ending(best, board)}.: Darauf folgt {ending(yours, board)}, aber auf `{expected}` folgt {ending(best, board)}.
  a draw: ein Unentschieden
  a win for {mark} at once: ein sofortiger Sieg für {mark}
  The game is over, so return `None`.: Das Spiel ist vorbei, gib also `None` zurück.
  The game is not over, so return a move.: Das Spiel ist nicht vorbei, gib also einen Zug zurück.
  Return a move, as a tuple `(i, j)`.: Gib einen Zug zurück, als Tupel `(i, j)`.
  That is not one of the empty cells.: Das ist keine der leeren Zellen.
original: 183fafaba5a66c0d
