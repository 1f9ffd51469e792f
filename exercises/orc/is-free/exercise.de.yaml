title: Ist hier Platz?
task: |
  `walls` (Mauern) ist eine Liste von `Obstacle`-Objekten, jedes mit einem `x` und einem `y`. Schreibe `is_free(x, y, walls)`. Die Funktion gibt `True` zurück, wenn sich ein Sprite bei `(x, y)` mit keinem davon überlappen würde, und sonst `False`.

  Du kannst `overlaps` aufrufen, ohne es neu zu schreiben. Kümmere dich nicht um die Ränder des Fensters und lass die Mauern, wie sie sind.
explanation: Das `in_wall` auf dieser Seite ist einfach `not is_free(sprite.x, sprite.y, walls)`.
hints:
  - Sieh dir eine Mauer nach der anderen an. Ihre Ecke liegt bei `wall.x`, `wall.y`.
  - Eine Überlappung reicht für ein Nein. Wie viele Mauern musst du gesehen haben, bevor du Ja sagen kannst?
  - Bei einer Überlappung kommt in der Schleife `return False`. Setze `return True` hinter die Schleife.
mistakes:
  first-wall-only: Deine Funktion entscheidet sich schon bei der ersten Mauer. `True` kann sie erst sagen, wenn sie alle gesehen hat.
  last-wall-only: Jede Mauer überschreibt das Ergebnis der vorigen, also zählt nur die letzte. Gib die Antwort zurück, sobald es eine Überlappung gibt.
  backwards: Das sagt, ob das Sprite eine Mauer trifft. `is_free` fragt das Gegenteil.
  as-tuples: Jede Mauer ist ein Objekt, kein Tupel. Lies ihre Attribute, `wall.x` und `wall.y`.
  tests-edges: Du prüfst auch die Ränder des Fensters. Dafür ist `on_map` zuständig. Hier zählen nur die Mauern.
phrases:
  a changed list of walls: eine veränderte Liste der Mauern
original: 6e045cb059d89b58
