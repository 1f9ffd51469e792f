title: In beiden Listen
task: |
  Zwei Spieler haben je eine sortierte Liste von Kartennummern, ohne doppelte. Schreibe `in_both(left, right)`. Die Funktion gibt eine neue sortierte Liste der Zahlen zurück, die in beiden stehen, und lässt die zwei Listen, wie sie sind.

  `in_both([1, 4, 6, 9], [2, 4, 9])` ist `[4, 9]`. Schaffst du es so wie `merge`, mit einem Finger auf jeder Liste?
explanation: Mit zwei Fingern gehst du jede Liste nur einmal entlang. `card in right` zu prüfen, funktioniert auch, startet aber für jede Karte eine neue lineare Suche.
hints:
  - Starte mit `i` und `j` bei 0. Sind die beiden Karten gleich, hast du eine gefunden.
  - Sind sie verschieden, kann die kleinere nicht im Rest der anderen Liste stehen. Geh an ihr vorbei.
  - Lass die Schleife laufen, solange beide Finger auf Karten liegen. Bei einem Treffer hängst du die Zahl an und bewegst beide Finger. Sonst bewegst du nur den Finger auf der kleineren Karte.
mistakes:
  same-index: Du vergleichst nur Karten mit demselben Index. Eine Zahl kann in den beiden Listen an verschiedenen Plätzen stehen.
  keeps-the-rest: Ist eine Liste aufgebraucht, kann der Rest der anderen nicht in beiden stehen. Lass ihn weg.
  wrong-finger: Du gehst an der größeren Karte vorbei, aber ihr Gegenstück kommt vielleicht noch. Geh an der kleineren vorbei.
original: 32dcf7585dde0311
