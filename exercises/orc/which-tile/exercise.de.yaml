title: Vom Pixel zur Zelle
task: Ein Bild wird so gezeichnet, dass seine linke obere Ecke 64 Pixel nach rechts und 32 Pixel nach unten versetzt ist. Klicke auf die Zelle von `terrain`, die dieses Bild auswählt.
explanation: 64 nach rechts ist Spalte 2, und 32 nach unten ist Zeile 1. Die Zelle ist also `terrain[1][2]`, das hohe Gras.
hints:
  - Jede Kachel misst 32 Pixel. Wie viele ganze Kacheln passen in 64? Und in 32?
  - Der Weg nach rechts ergibt die Spalte, der Weg nach unten die Zeile. Beide zählen ab 0.
wrong:
  2, 1: Das ist 32 nach rechts und 64 nach unten. Der Weg nach unten bestimmt die Zeile.
  0, 1: Zähle ab 0. Die erste Spalte beginnt bei Pixel 0, die nächste bei 32, die übernächste bei 64.
original: 6c8bf648cb453632
