title: Welche Zeile?
task: Das Programm wird sich über eine Zeile von `messy.txt` beschweren. Welchen Wert hat `number` in diesem Moment?
explanation: In Zeile 4 fehlt das `=`. Wir zählen jede Zeile mit, auch eine leere, damit unsere Nummer zu der in einem Texteditor passt.
hints:
  - Suche eine Zeile, die sich am `=` nicht in zwei Teile zerlegen lässt. Sieh dann nach, wo `number` erhöht wird.
wrong:
  "2": Zeile 2 ist leer. Das erste `continue` überspringt sie ohne Murren.
  "3": "Zeile 3 ist unordentlich, aber sie hat ihr `+` und ihr `=`. Denk daran: Die leere Zeile zählt mit, und die erste Zeile hat die Nummer 1."
original: c19b807467e9bb40
