title: Welche Zelle?
task: Das Programm mischt Erde (earth) mit Feuer (fire), in dieser Reihenfolge. Klicke auf die Zelle, die `recipes[a][b]` lesen wird.
explanation: Erde ist 3 und Feuer ist 1. Gelesen wird also Zeile 3, Spalte 1. Die 8 in dieser Zelle ist der Index von Lava.
hints:
  - "`a` ergibt sich aus `first` und `b` aus `second`. Der erste Index wählt die Zeile."
wrong:
  1, 3: Das ist die Zeile des Feuers und die Spalte der Erde. Die Zeile kommt zuerst, und `a` ist die Nummer der Erde.
original: 8f0ebec7e0eb1cd7
