title: Welcher fällt als Dritter?
task: Finde mithilfe des Stapels heraus, welcher Stein als **Dritter** fällt. Klicke auf seine Zelle auf dem Spielfeld.
explanation: Das dritte Tupel von oben ist `(1, 2, 1)`. Das bedeutet Zeile 1, Spalte 2 und Code 1.
wrong:
  2, 2: Dieser Stein wurde als Dritter gelegt. Ein Stapel gibt sie andersherum zurück, den neuesten zuerst.
  1, 4: Dieser Stein liegt oben auf dem Stapel, also fällt er zuerst. Zähle noch zwei weiter nach unten.
  1, 3: Dieser fällt als Zweiter. Zähle noch einen weiter nach unten.
original: e33207ecfb43855a
