title: Wo landet es?
task: Die letzte Zeile des Programms ist `place("X", (2, 1))`. Klicke auf die Zelle, in die sie schreibt.
explanation: "`i` ist 2, die unterste Zeile. `j` ist 1, die mittlere Spalte. Der Aufruf davor hat nichts geschrieben, weil die Mitte schon besetzt war."
hints:
  - Beim Entpacken geht die erste Zahl an `i` und die zweite an `j`.
  - "`i` ist die Zeile und `j` die Spalte. Beide zählen ab 0."
wrong:
  1, 2: Das ist Zeile 1, Spalte 2. Bei einem Zug kommt die Zeile zuerst.
  1, 0: Du hast ab 1 gezählt. Die oberste Zeile ist Zeile 0, und die linke Spalte ist Spalte 0.
original: 5f356b9477ebaa2f
