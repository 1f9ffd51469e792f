title: Wer zieht als Nächstes?
task: |
  Schreibe `player(board)`. Die Funktion gibt `"X"` oder `"O"` zurück, je nachdem, wer als Nächstes zieht. X fängt an.

  Du darfst `count_marks(board, mark)` benutzen, ohne es zu definieren. Eine beendete Partie bekommst du nie.
hints:
  - Zähle die Kreuze und zähle die Kreise.
  - X fängt an, hat also entweder gleich viele Zeichen wie O oder eins mehr. Wer ist jeweils am Zug?
  - Wenn `count_marks(board, "X")` gleich `count_marks(board, "O")` ist, gib `"X"` zurück. Sonst gib `"O"` zurück.
mistakes:
  backwards: Du hast die Spieler vertauscht. Bei gleich vielen Zeichen, wie auf dem leeren Brett, ist X am Zug.
  always-o: Deine Funktion sagt immer O. X hat nie weniger Zeichen als O. Prüfe also, ob beide gleich viele haben.
  zero: Du hast die Ziffer Null zurückgegeben, `"0"`. Der Spieler ist der Großbuchstabe `"O"`.
original: 294d474ae1403867
