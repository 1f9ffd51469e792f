title: Kommt sie hin?
task: Zwei Damen stehen auf verschiedenen Feldern eines sonst leeren Bretts. Jedes Feld ist ein Tupel, `(row, column)`, also Zeile und Spalte. Schreibe `attacks(one, other)`. Die Funktion gibt `True` zurück, wenn sie in derselben Zeile, Spalte oder Diagonalen stehen, und sonst `False`.
explanation: "`is_safe` auf dieser Seite muss die Zeile nicht prüfen, weil `solve` in jede nur eine Dame stellt."
hints:
  - Berechne, wie viele Zeilen sie auseinanderstehen und wie viele Spalten.
  - Auf einer Diagonalen gehst du genauso weit zur Seite wie nach oben oder unten. `abs` lässt ein Minuszeichen weg.
  - Nimm `abs` von beiden Abständen. Die Damen greifen sich an, wenn einer der Abstände 0 ist oder wenn beide gleich sind.
mistakes:
  one-diagonal: Du erfasst die eine Diagonale, aber nicht die andere. Wende `abs` auf beide Abstände an.
  rook: So greift ein Turm an. Eine Dame hat auch die Diagonalen.
  no-rows: Auch Damen in derselben Zeile greifen sich an.
original: a84f2c36da7110d7
