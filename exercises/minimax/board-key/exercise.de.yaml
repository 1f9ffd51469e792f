title: Ein Schlüssel für jedes Brett
task: |
  Schreibe `board_key(board)`. Die Funktion gibt einen String aus neun Zeichen zurück: die Zellen, Zeile für Zeile, mit einem Punkt für jede leere.

  Mit einem X in der Ecke oben rechts und einem O in der Mitte lautet der Schlüssel `"..X.O...."`.
hints:
  - Fang mit einem leeren String an und häng für jede Zelle ein Zeichen an.
  - Zwei verschachtelte Schleifen besuchen die Zellen Zeile für Zeile. `None` kannst du nicht an einen String hängen, also prüfe darauf.
  - Wenn `cell is None` gilt, mach `key += "."`. Sonst mach `key += cell`. Gib `key` nach beiden Schleifen zurück.
mistakes:
  joins-none: Eine leere Zelle enthält `None`, und das lässt sich nicht an einen String hängen. Prüfe darauf und häng stattdessen einen Punkt an.
  skips-empty: Du lässt die leeren Zellen weg, deshalb bekommen verschiedene Bretter denselben Schlüssel. Häng für jede einen Punkt an.
  by-columns: Du liest die Spalten von oben nach unten. In `board[i][j]` kommt die Zeile zuerst, also gehört `i` zur äußeren Schleife.
  first-row-only: Dein Schlüssel hört nach einer Zeile auf. Hol das `return` aus beiden Schleifen heraus.
original: 9a2db14e01e83122
