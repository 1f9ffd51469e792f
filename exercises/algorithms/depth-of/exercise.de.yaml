title: Wie weit unten?
task: |
  Schreibe `depth_of(root, value)` für einen Suchbaum. Die Funktion gibt zurück, wie vielen Verweisen du von der Wurzel bis zu `value` folgst, oder `None`, wenn der Wert nicht da ist. Die Wurzel selbst hat die Tiefe 0.

  Kein Wert steht zweimal im Baum. Ein leerer Baum ist einfach `None`. Lass den Baum, wie er ist.

  Jeder Fall baut einen Suchbaum mit `tree_of(values)`, das die Werte der Reihe nach einfügt.
explanation: Du musst auf jeder Ebene nur einen Knoten ansehen. Ein buschiger Baum mit tausend Werten hat etwa zehn Ebenen.
hints:
  - Es ist wie der Gang durch eine Kette, nur wählst du an jedem Knoten zwischen zwei Verweisen.
  - Ist der Wert kleiner als der des Knotens, kann er nur links stehen. Was sagt es dir, wenn du bei `None` ankommst?
  - Lass die Schleife laufen, solange `node is not None` gilt. Gib bei einem Treffer die Anzahl zurück. Sonst geh nach links oder rechts und addiere 1. Gib nach der Schleife `None` zurück.
mistakes:
  wrong-side: Du biegst falsch ab. Kleinere Werte stehen links.
  counts-nodes: Du zählst Knoten, deshalb sind deine Antworten um 1 zu groß. Bis zur Wurzel brauchst du keinen Verweis.
  always-a-number: Wenn du bei einem leeren Verweis ankommst, steht der Wert nicht im Baum. Gib `None` zurück und nicht die Anzahl.
phrases:
  a changed tree: ein veränderter Baum
original: 12e7beca3f3cfa29
