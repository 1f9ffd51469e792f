title: Ist das Original sicher?
task: Was ist `board[1][1]`, wenn das Programm endet? Gib es so ein, wie du es in Python schreiben würdest.
explanation: Die Elemente von `board` sind Pfeile. Die flache Kopie hat also drei Pfeile auf **dieselben** Zeilen bekommen. Das Schreiben in eine davon hat das Original verändert. Die tiefe Kopie hat eigene Zeilen, ihr X hat deshalb nicht geschadet.
hints:
  - Eine flache Kopie enthält dieselben Elemente wie `board`. Was sind die Elemente von `board`?
  - Es sind Pfeile auf Zeilen. `shallow[1]` und `board[1]` zeigen also auf dieselbe Zeile.
wrong:
  None: Das wäre richtig, wenn beide Kopien eigene Zeilen hätten. Kopiert `.copy()` die Zeilen oder die Pfeile darauf?
  "'X'": Das X ist in `deep` gelandet, und diese Kopie hat eigene Zeilen. Sieh dir die andere an.
original: 527ce5eead5d2e88
