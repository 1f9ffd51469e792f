title: Nach zwei Runden
task: "Am Anfang liegen die Karten so: `[6, 4, 9, 1, 7, 3]`. Wie sieht die Liste nach zwei Runden aus?"
explanation: Die 1 tauscht mit der 6, dann tauscht die 3 mit der 4. Ein Tausch kann eine Karte weit von ihrem richtigen Platz wegbefördern.
hints:
  - In der ersten Runde tauschen die 1 und die 6 die Plätze. Sonst bewegt sich nichts.
wrong:
  "[1, 4, 9, 6, 7, 3]": So ist es nach einer Runde. Suche jetzt die kleinste der anderen fünf.
  "[1, 3, 6, 4, 9, 7]": Die anderen Karten rücken nicht weiter. Die Karte bei `start` kommt dorthin, wo die kleinste lag.
original: a21da5d1c3d42a97
