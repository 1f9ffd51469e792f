title: So herum oder so herum
task: |
  Es gibt noch einen Weg, damit die Reihenfolge egal ist: Speichere jedes Rezept nur **einmal** und probiere beim Nachschlagen beide Reihenfolgen.

  Fülle die Lücken. `find_product` gibt den Namen des Produkts zurück oder `None`, wenn keine der beiden Reihenfolgen ein Schlüssel von `book` ist.
explanation: "Dieses Rezeptbuch ist halb so groß, dafür musst du vielleicht zweimal nachschlagen. Speicherplatz gegen Zeit: Vor dieser Wahl steht man beim Programmieren oft."
hints:
  - Jedes `if` prüft, ob es einen Schlüssel gibt, und die Zeile darunter liest genau diesen Schlüssel.
  - Ein Schlüssel ist ein ganzes Tupel aus zwei Namen, in runden Klammern.
  - Die erste Abfrage ist `(first, second) in book`. Beim zweiten Nachschlagen brauchst du `(second, first)`. Gibt es kein Rezept, gib `None` zurück.
mistakes:
  half-a-key: "`in` sieht sich nur ganze Schlüssel an, und ein einzelner Name ist keiner. Frage nach dem ganzen Tupel."
  wrong-key: Du hast den vertauschten Schlüssel gefunden, liest dann aber einen anderen, den es nicht gibt. Lies den Schlüssel, den du geprüft hast.
  list-key: Eine Liste kann kein Schlüssel sein. Bilde mit runden Klammern ein Tupel.
original: e1a84b5198fd9a3c
