title: Erst schauen, dann gehen
task: |
  Schreibe `allowed_directions(x, y, walls)` für ein Sprite bei `(x, y)`. Gib eine Liste der Richtungen zurück, in denen ein Schritt von `SPEED` Pixeln auf der Karte und außerhalb aller Mauern enden würde. Die Reihenfolge ist egal.

  Du kannst `DX`, `DY`, `on_map` und `is_free` benutzen. Lass die Mauern, wie sie sind.
explanation: Diese Funktion wird von `ways_out` aufgerufen. Wählt der Ork aus dieser Liste, stößt er nie zweimal hintereinander an.
hints:
  - Durchlaufe die vier Richtungen mit einer Schleife. Berechne jeweils, wo das Sprite landen würde, ohne `x` oder `y` zu ändern.
  - Ein Schritt endet waagerecht bei `x + DX[direction] * SPEED`, und senkrecht geht es genauso.
  - Hänge die Richtung an, wenn `on_map` und `is_free` für die neue Position beide wahr sind.
mistakes:
  no-edges: Auch die Ränder des Fensters versperren den Weg. Frage außer `is_free` auch `on_map`.
  whole-tile: Du schaust eine ganze Kachel voraus. Ein Schritt ist nur `SPEED` Pixel lang.
  drifts: Wenn du `x` und `y` änderst, beginnt jeder Versuch dort, wo der vorige aufgehört hat. Speichere die neue Position in zwei neuen Variablen.
  stands-still: Du prüfst die Stelle, an der das Sprite jetzt ist. Prüfe die, an der es nach dem Schritt wäre.
phrases:
  a changed list of walls: eine veränderte Liste der Mauern
original: 64d5a141b9f8c636
