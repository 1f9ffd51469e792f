title: Das Beste für jeden Spieler
task: |
  Schreibe `best_for(mark, values)`. `mark` ist `"X"` oder `"O"`, und `values` ist eine Liste mit mindestens einer Zahl. Gib den Wert zurück, den dieser Spieler wählen würde. Lass die Liste, wie sie ist.

  Das ist der erste Baustein deines Computerspielers.
hints:
  - Welcher Spieler mag hohe Werte, und welcher niedrige?
  - Prüfe `mark` mit einem `if`. Eine Schleife brauchst du nicht.
  - Wenn `mark` gleich `"X"` ist, gib `max(values)` zurück. Sonst gib den kleinsten Wert zurück.
mistakes:
  always-max: Du wählst für beide Spieler den höchsten Wert. Aber 1 heißt, dass X gewinnt, also will O den niedrigsten.
  swapped: Deine Spieler versuchen zu verlieren! X will den höchsten Wert und O den niedrigsten.
  starts-at-zero: Dein bester Wert startet bei 0, auch wenn 0 gar nicht zur Wahl steht. Manchmal verliert jeder Zug. Fang mit dem ersten Element an oder nimm `max` und `min`.
original: 88b2c4291bf82051
