title: Grenze den Bereich ein
task: |
  Schreibe `narrow(mark, score, alpha, beta)`. Der Spieler `mark` hat einen Zug gefunden, der `score` wert ist. Gib das neue Paar `(alpha, beta)` zurück.

  Hat X eine Bewertung über `alpha` gefunden, wird sie das neue `alpha`. Hat O eine unter `beta` gefunden, wird sie das neue `beta`. Sonst ändert sich nichts.

  `narrow("X", 0, -1, 1)` ist also `(0, 1)`.
hints:
  - Jeder Spieler kümmert sich um eine Zahl. `alpha` gehört X, und `beta` gehört O.
  - "Ein schlechter Zug nimmt einem nichts weg. Der Spieler behält, was besser ist: die alte Zahl oder die neue Bewertung."
  - "`max` und `min` nehmen auch zwei Zahlen. Gib für X `max(alpha, score), beta` zurück. Mach für O das Gegenteil mit `beta`."
mistakes:
  overwrites: Du nimmst die neue Bewertung auch dann, wenn sie schlechter ist. Ein Spieler gibt nie her, was er schon sicher hat.
  both-ends: Du verschiebst beide Zahlen, egal wer spielt. Nur X kann `alpha` erhöhen, und nur O kann `beta` senken.
  max-for-both: O will niedrige Werte, also sollte `beta` immer nur fallen. Nimm `min` für O.
original: 1dd59d991f951dfb
