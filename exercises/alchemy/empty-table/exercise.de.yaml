title: Eine leere Tabelle
task: |
  Schreibe `empty_table(n)`. Die Funktion gibt eine neue Tabelle aus `n` getrennten Zeilen zurück. Jede hat `n` Zellen mit `None`.

  `empty_table(2)` ist also `[[None, None], [None, None]]`.
explanation: Das Spiel ruft `empty_table(len(elements))` auf. So wächst die Tabelle mit jedem Element, das du hinzufügst.
hints:
  - Beginne mit einer Zeile. Wie würdest du eine Liste aus `n` Zellen erzeugen, in denen überall `None` steht?
  - "`[None for b in range(n)]` ist eine Zeile. Du musst `n`-mal eine neue erzeugen."
  - Setze diese Zeile in eine weitere Comprehension, anstelle der Punkte in `[... for a in range(n)]`.
mistakes:
  shared-rows: Jede Zeile ist dieselbe Liste. Ein Rezept würde also in allen auftauchen. Baue jedes Mal eine neue Zeile, in einer Comprehension oder einer Schleife.
  flat: Das ist eine einzige lange Liste. Jede Zeile braucht ihre eigenen eckigen Klammern, innerhalb der äußeren.
  one-row: Das ist nur eine Zeile. Die Tabelle ist eine Liste aus `n` solchen Zeilen.
original: c3572ff81fdb03e0
