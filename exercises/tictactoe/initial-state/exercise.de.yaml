title: Ein leeres Brett
task: |
  Schreibe `initial_state()`. Die Funktion gibt ein leeres Brett zurück: drei Zeilen mit je dreimal `None`.

  Die Zeilen müssen getrennte Listen sein. Jeder Aufruf muss ein neues Brett bauen, damit eine zweite Partie nicht mit den Zeichen der ersten beginnt.
hints:
  - Eine leere Zeile ist `[None] * 3`. Das muss dreimal ausgeführt werden.
  - Nimm eine Schleife mit `append` oder eine Comprehension. Erzeuge die Zeile in jedem Fall innerhalb der Funktion und innerhalb der Schleife.
  - Geh von `[[0] * 4 for _ in range(2)]` aus. Ändere den Wert und beide Größen und gib das Ergebnis zurück.
mistakes:
  one-row: Dein Brett hat mehrere Pfeile auf eine Zeile. Ein einziger Zug würde also eine Spalte füllen. Erzeuge in jedem Durchlauf einer Schleife eine neue Zeile.
  one-board: Dein Brett oder seine Zeilen werden einmal erzeugt und dann wiederverwendet. Baue sie innerhalb der Funktion, damit jede Partie ihre eigenen bekommt.
  flat: Das ist eine einzige Liste mit neun Zellen. Ein Brett ist eine Liste aus drei Zeilen, und jede Zeile ist eine Liste.
  quoted-none: Mit Anführungszeichen ist `"None"` ein String aus vier Buchstaben. In einer leeren Zelle steht `None`, ohne Anführungszeichen.
  zeros: Die Form stimmt! Aber in einer leeren Zelle steht `None`, nicht `0`.
original: ee2ff9071fa73f1a
