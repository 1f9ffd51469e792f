title: Sammle die Hindernisse
task: |
  Schreibe `obstacles(terrain)`. Die Funktion gibt eine Liste mit einem Tupel `(x, y)` für jedes Hindernis zurück: seine linke obere Ecke, **in Pixeln**. Die Reihenfolge ist egal. Die Karte kann beliebig groß sein.

  `SIZE` ist 32, und du kannst es in jeder Aufgabe dieses Kapitels benutzen.
explanation: Von jetzt an brauchen die Spielregeln nur noch diese Liste. Sie sehen sich nie ein Bild an.
hints:
  - Geh von den beiden Schleifen auf dieser Seite aus. Was muss sich für eine Karte mit anderer Größe ändern?
  - Es gibt `len(terrain)` Zeilen, und Zeile `y` hat `len(terrain[y])` Zellen.
  - Wenn `terrain[y][x] > 5` gilt, hänge `(x * SIZE, y * SIZE)` an. Gib die Liste nach beiden Schleifen zurück.
mistakes:
  tiles-not-pixels: Das sind Spalten und Zeilen. Multipliziere sie jeweils mit `SIZE`, um Pixel zu bekommen.
  swapped: Jedes Paar steht verkehrt herum. Eine Zelle ist `terrain[y][x]`, aber eine Position ist `(x, y)`.
  paving-too: Kachel 5 ist Pflaster, und darauf darf die Heldin laufen. Nur Nummern über 5 sind Hindernisse.
  square-map: Das klappt nur bei einer quadratischen Karte. Die Anzahl der Spalten ist `len(terrain[y])`.
phrases:
  "Make each place a tuple: `(x, y)`.": "Mach aus jeder Position ein Tupel: `(x, y)`."
original: fadf22b56d296c81
