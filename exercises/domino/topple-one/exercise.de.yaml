title: Wirf einen Stein um
task: |
  Das Spiel lässt die Spur Frame für Frame ein Stück weiter umfallen, damit du zusehen kannst. Schreibe `topple_one(field, trail)`.

  Die Funktion hebt einen Stein von `trail` ab und schreibt das Zeichen für den umgefallenen Stein auf das Spielfeld. Dann gibt sie `(row, column)` dieses Steins zurück, damit das Spiel weiß, welche Zelle es zeichnen muss.

  Ist die Spur leer, gibt sie `None` zurück. `FALLEN` steht für dich bereit.
hints:
  - Kümmere dich zuerst um die leere Spur. Danach brauchst du keine Schleife, nur einen Pop.
  - Jedes Element ist ein Tupel aus drei Werten. Entpacke es mit `row, column, code = trail.pop()`.
  - Schreibe `FALLEN[code]` in `field[row][column]` und gib dann `row, column` zurück.
mistakes:
  underflow: Von einer leeren Spur lässt sich nichts abheben. Prüfe das zuerst und gib `None` zurück.
  oldest-first: Du hast den zuerst gelegten Stein zurückgegeben, nicht den letzten. Hebe nur einmal ab, ohne Schleife und mit leeren Klammern.
  only-looks: Der Stein liegt noch auf dem Stapel. Das Spiel würde ihn also ewig umwerfen. Nimm ihn mit `pop()` herunter.
  still-standing: Der Stein auf dem Spielfeld steht noch. Schreibe sein Zeichen aus `FALLEN` in die Zelle. In `LAYING` sind die stehenden Steine.
original: f981e1e439011d58
