title: Misch sie zusammen
task: |
  Schreibe `mix(elements, recipes, discoveries, first, second)`. Die Funktion gibt eines von vier Tupeln zurück:

  - `("missing", name)`, wenn dem Spieler diese Zutat fehlt. Prüfe `first` vor `second`.
  - `("nothing", None)`, wenn es kein Rezept gibt.
  - `("known", product)`, wenn er das Produkt schon hat.
  - `("new", product)` in allen anderen Fällen. Nimm es dann auch in `discoveries` auf.

  `name` und `product` sind Namen, keine Nummern. Du kannst `is_discovered`, `get_recipe` und `add_discovery` aufrufen, ohne sie neu zu schreiben.
explanation: Deine drei kleinen Funktionen haben die ganze Arbeit mit den Indizes erledigt. `mix` liest sich fast wie die Spielanleitung.
hints:
  - Nimm dir die vier Fälle in der angegebenen Reihenfolge vor. Gib das Ergebnis zurück, sobald einer passt.
  - Rufe `is_discovered(elements, discoveries, first)` auf und dann dasselbe für `second`. Erst danach kannst du `get_recipe` gefahrlos aufrufen.
  - Setze `product = get_recipe(elements, recipes, first, second)`. Prüfe es auf `None` und dann mit `is_discovered`. Kommt es an beiden Abfragen vorbei, rufe `add_discovery` auf und gib `("new", product)` zurück.
mistakes:
  never-adds: Du meldest ein neues Element, aber der Spieler bekommt es nie. Rufe `add_discovery` auf, bevor du etwas zurückgibst.
  adds-too-soon: Nie ist etwas neu, denn du nimmst das Produkt auf, bevor du fragst, ob es bekannt ist. Erst fragen, dann aufnehmen.
  first-only: Du prüfst die erste Zutat, aber der Spieler muss auch die zweite haben.
  looks-up-too-soon: Ein Name wie `"cheese"` führt beim Nachschlagen zum Absturz. Prüfe beide Zutaten mit `is_discovered`, bevor du ein Rezept suchst.
  name-in-numbers: Nie ist etwas bekannt. `product` ist ein Name, und `discoveries` enthält Nummern. Frage also mit `is_discovered`.
original: 865283303cf5530a
