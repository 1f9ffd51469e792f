title: Die zweite Sackgasse
task: Die erste Zelle, die ein `x` bekommt, ist `(0, 2)`. Welche Zelle bekommt das zweite? Gib sie als `(row, column)` ein, also Zeile und Spalte.
explanation: Die Suche läuft Zeile 2 bis zum Ende entlang, glatt an der Abzweigung vorbei, die zum Ausgang führt.
hints:
  - Zurück in Zeile 0, Spalte 1 gibt es noch einen Weg nach unten. Geh danach immer nach rechts, wenn du kannst.
wrong:
  (0, 1): Diese Zelle bekommt nur ein `x`, wenn alle vier Richtungen scheitern, und nach unten ist noch frei.
  (3, 0): Rechts wird vor unten probiert, deshalb geht die Suche nie dort entlang.
  (0, 5): Diese Sackgasse wird erst danach gefunden. In Zeile 2, Spalte 4 wird rechts vor oben probiert.
original: c52e4b81766fa09c
