title: Kopiere ein Brett
task: |
  Fülle die Lücken so, dass `copy_board(board)` eine tiefe Kopie zurückgibt. Die Funktion beginnt mit einer flachen Kopie und tauscht dann jede gemeinsame Zeile gegen eine neue.

  In späteren Aufgaben kannst du diese Funktion benutzen.
hints:
  - Nach der ersten Codezeile teilen sich die beiden Bretter alle ihre Zeilen. Wie viele Zeilen musst du ersetzen?
  - Zeile `i` des alten Bretts ist `board[i]`. Sie ist eine Liste und lässt sich kopieren wie jede andere.
  - Setze `board[i].copy()` in die Schleife und gib das neue Brett zurück.
mistakes:
  same-rows: Deine Kopie teilt sich noch eine Zeile mit dem alten Brett. Alle drei Zeilen brauchen ihr eigenes `.copy()`, und du musst `new_board` zurückgeben.
  whole-board: Wo eine Zeile hingehört, setzt du eine Kopie des ganzen Bretts ein. Wähle die Zeile mit `[i]` aus, bevor du kopierst.
  first-row: Jede Zeile deiner Kopie sieht aus wie die oberste. Nimm `i`, damit jeder Durchlauf der Schleife eine andere kopiert.
original: 3bb8b0bdcad55379
