title: Wie oft?
task: Der Ork macht 30 Schritte pro Sekunde. Bei jedem Schritt wählt er mit einer Wahrscheinlichkeit von 1/20 seine Richtung neu. Wie oft passiert das im freien Gelände?
options:
  - id: Exactly once in every 20 steps
    text: Genau einmal alle 20 Schritte
    reason: Würfel haben kein Gedächtnis. Es kann zweimal hintereinander passieren oder 60 Schritte lang gar nicht. Ein fester Abstand wäre leicht vorherzusagen.
  - id: About once in 20 seconds
    text: Etwa einmal in 20 Sekunden
    reason: Die Chance kommt bei jedem Schritt, nicht in jeder Sekunde, und eine Sekunde hat 30 Schritte.
  - id: About three times in two seconds, at uneven gaps
    text: Etwa dreimal in zwei Sekunden, in ungleichen Abständen
    reason: Zwei Sekunden sind 60 Schritte, und ein Zwanzigstel davon sind 3. Welche Schritte es sein werden, weißt du nie.
  - id: Never, until it hits something
    text: Nie, bis er irgendwo anstößt
    reason: Das war der alte Ork. Mit `or` reicht eine Glückszahl, auch wenn der Schritt geklappt hat.
original: 5ec59a351147f3d5
