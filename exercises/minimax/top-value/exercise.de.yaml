title: Was ist es wert?
task: "Bevor du weitergehst: Probiere jeden der drei Züge von X im Kopf aus, mit dem besten Gegenzug von O. Was steht am Ende in `answer`: 1, 0 oder -1?"
explanation: Die drei Züge von X sind -1, 0 und -1 wert. X nimmt den höchsten Wert und blockiert.
hints:
  - O hat schon zwei Zeichen auf einer Diagonalen. Was muss X dagegen tun?
  - Wenn X die Ecke oben rechts nimmt, droht auch X. Kann O das abwehren?
wrong:
  "1": X kann nur gewinnen, wenn O einen Fehler macht. Suche nach jedem Zug von X den Gegenzug, der O am besten gefällt.
  "-1": O droht wirklich, auf einer Diagonalen zu gewinnen. Aber X zieht zuerst und muss das nicht zulassen.
original: fa00436a9daba47c
