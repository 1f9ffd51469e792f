title: Trage ein Rezept ein
task: |
  Schreibe `add_recipe(elements, recipes, first, second, product)`. Die letzten drei sind Namen aus `elements`.

  Speichere den Index des Produkts so in `recipes`, dass die Mischung in beiden Reihenfolgen funktioniert. Ein altes Rezept für dieses Paar wird dabei ersetzt. Ändere die Tabelle, die du bekommst. Zurückgeben musst du nichts.
explanation: Sind beide Zutaten gleich, liegt die Zelle auf der Diagonalen und ist ihr eigenes Spiegelbild. Zweimal hineinzuschreiben schadet nicht.
hints:
  - Die Tabelle weiß nichts von Namen. Wie viele Namen musst du in Nummern umwandeln?
  - Benutze `elements.index` dreimal. Zwei Nummern wählen eine Zelle aus, und die dritte kommt hinein.
  - Schreibe die Nummer des Produkts in `recipes[a][b]` und noch einmal in das Spiegelbild `recipes[b][a]`.
mistakes:
  one-way: Das Rezept funktioniert nur in einer Reihenfolge. Schreibe auch in die gespiegelte Zelle, bei der Zeile und Spalte vertauscht sind.
  stores-name: In den Zellen soll der Index des Produkts stehen, bei dir steht aber sein Name darin. Wende `elements.index` auch auf das Produkt an.
  names-as-indices: Sieh dir deine eckigen Klammern an. In jedem Paar steht eine Nummer, wie bei `recipes[a][b]`. Um aus einem Namen eine Nummer zu machen, brauchst du runde Klammern, wie bei `elements.index(first)`.
original: bceac728226fe02c
