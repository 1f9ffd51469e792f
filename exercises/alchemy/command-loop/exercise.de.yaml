title: Die Befehlsschleife
task: |
  Bring die Zeilen in die richtige Reihenfolge und rücke sie ein. Die Schleife fragt immer wieder nach Befehlen.

  - `x` verlässt die Schleife sofort. Danach verabschiedet sich das Programm.
  - Bei jedem anderen Befehl ohne `+` kommt nur der Rat, `water+fire` zu probieren.
  - Alles andere wird gemischt.

  `in` funktioniert auch bei Strings: `"+" in command` fragt, ob der Befehl ein `+` enthält.
explanation: Jede Abfrage erledigt einen Sonderfall und räumt ihn aus dem Weg. Was unten in der Schleife ankommt, muss eine Mischung sein.
hints:
  - Welche Zeile muss in der Schleife zuerst kommen? Welche Zeile läuft erst, wenn die Schleife vorbei ist?
  - In `x` steckt kein `+`. Welche der beiden Abfragen muss also zuerst kommen?
  - Fragen, auf `x` prüfen und `break`. Dann auf `+` prüfen, den Rat geben und `continue`. Dann mischen. Der Abschied wird nicht eingerückt.
mistakes:
  advice-first: Der Spieler kommt nie heraus. `x` enthält kein `+`, also überspringt `continue` die Abfrage dafür. Prüfe zuerst auf `x`.
  goodbye-inside: Der Abschied steht in der Schleife. Schiebe ihn an den linken Rand, damit er einmal läuft, nach dem `break`.
  continue-too-soon: Der Rat erscheint nie. `continue` springt direkt zurück an den Anfang. Die Ausgabe muss also davor stehen.
  mixes-everything: Jeder Befehl wird gemischt, sogar `x`. Die Zeile zum Mischen gehört hinter beide Abfragen.
original: 67a6b991447f6a86
