title: Ist da frei?
task: |
  Schreibe `is_free(field, row, column)`. Die Funktion gibt `True` zurück, wenn diese Zelle auf dem Spielfeld liegt und ein Leerzeichen enthält, `" "`. Sonst gibt sie `False` zurück.

  Das Spielfeld kann beliebig groß sein. Pass auf: Python ist mit dem Index -1 zufrieden, dein Spieler sollte es aber nicht sein.
hints:
  - Prüfe, ob die Zelle auf dem Spielfeld liegt, bevor du sie liest.
  - Es gibt `len(field)` Zeilen und `len(field[0])` Spalten. Die Nummer der letzten ist jeweils um eins kleiner.
  - Beginne mit `if row < 0 or row >= len(field):` und gib `False` zurück. Mach dasselbe für die Spalte. Vergleiche dann die Zelle mit `" "`.
mistakes:
  negative: Ein negativer Index zählt vom anderen Ende der Liste her. So schlüpft dein Spieler durch die obere und die linke Wand. Alles unter 0 liegt außerhalb des Spielfelds.
  one-too-far: Ein Index, der gleich der Länge ist, liegt schon außerhalb des Spielfelds. Bei 3 Zeilen ist Zeile 2 die letzte.
  square: Das Spielfeld muss nicht quadratisch sein. `len(field)` zählt die Zeilen und `len(field[0])` die Spalten.
  no-edges: Du liest die Zelle, ohne zu prüfen, ob sie auf dem Spielfeld liegt. Prüfe zuerst Zeile und Spalte.
original: 2fcd664375c531e3
