title: Welche Wege sind frei?
task: |
  Schreibe `free_directions(field, row, column)`. Die Funktion gibt eine Liste der Richtungen (0 bis 3) zurück, in denen die nächste Zelle `" "` enthält. Die Reihenfolge ist egal. Außerhalb des Spielfelds ist nichts frei.

  Du kannst `ahead` und `is_free` aufrufen, ohne sie neu zu schreiben.
hints:
  - Beginne mit einer leeren Liste und probiere in einer Schleife alle vier Richtungen aus.
  - "`r, c = ahead(row, column, direction)` findet die Nachbarzelle. Dank der neuen Namen bleiben `row` und `column` für die nächste Richtung erhalten."
  - Wenn `is_free(field, r, c)` wahr ist, hänge die Richtung an. Gib die Liste nach der Schleife zurück.
mistakes:
  wanders-off: Du hast `row` und `column` in der Schleife geändert. So geht jeder Blick von der vorigen Nachbarzelle aus. Gib der Nachbarzelle eigene Namen.
  cells: Das sind die freien Zellen. Der Computer braucht ihre Richtungen, als Zahlen von 0 bis 3.
  wraps-round: Der Index -1 liest die gegenüberliegende Seite des Spielfelds. So wirken die obere und die linke Wand offen. `is_free` prüft das.
  first-only: Du hörst bei der ersten freien Richtung auf. Probiere alle vier und sammle jede, die frei ist.
  no-left: Du probierst nie Richtung 3. `range(3)` hört bei 2 auf.
original: 90e03d4277f2c32b
