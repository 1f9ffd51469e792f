title: Der Endstand
task: |
  Schreibe `utility(board)`. Die Funktion gibt `1` zurück, wenn X gewonnen hat, `-1`, wenn O gewonnen hat, und `0` bei einem Unentschieden.

  Du bekommst nur beendete Partien. Du darfst `winner` benutzen.
hints:
  - Die Zellen musst du dir nicht ansehen. Das erledigt eine andere Funktion für dich.
  - "`winner(board)` hat drei mögliche Antworten. Jede braucht ihre eigene Zahl."
  - Gib `1` zurück, wenn der Sieger `"X"` ist, und `-1`, wenn es `"O"` ist. Sonst gib `0` zurück.
mistakes:
  forgets-draw: Deine Funktion wertet ein Unentschieden als Sieg für O. „X hat nicht gewonnen“ heißt nicht immer, dass O gewonnen hat.
  no-zero: Bei einem Unentschieden gibt deine Funktion `None` zurück. Sie soll die Zahl `0` zurückgeben.
  backwards: Die Vorzeichen sind vertauscht. X zieht die Punktzahl nach oben, O zieht sie nach unten.
  strings: Du hast die Punktzahl als String zurückgegeben. Lass die Anführungszeichen weg, damit man sie addieren und vergleichen kann.
original: 5bc84ae0d8a7da7d
