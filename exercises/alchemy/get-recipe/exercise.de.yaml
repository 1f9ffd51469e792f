title: Was kommt heraus?
task: |
  Schreibe `get_recipe(elements, recipes, first, second)`. Die Funktion gibt den **Namen** dessen zurück, was die beiden Elemente ergeben, oder `None`, wenn es kein Rezept gibt.

  `first` und `second` sind Namen, und beide stehen in `elements`. Deine Funktion soll mit jeder Tabelle funktionieren, nicht nur mit unserer.
explanation: Einmal nachschlagen genügt, egal wie viele Rezepte es gibt.
hints:
  - "Folge den drei Etappen: von den Namen zu den Nummern, die Zelle lesen, von der Nummer zum Namen."
  - In der Zelle kann `None` stehen, und `elements[None]` ist ein Fehler. Prüfe das vor der letzten Etappe.
  - Setze `made = recipes[a][b]`. Wenn `made is None` gilt, gib `None` zurück. Sonst gib `elements[made]` zurück.
mistakes:
  returns-index: Das ist die Nummer aus der Zelle. Schlage sie in `elements` nach, um den Namen zu bekommen.
  empty-cell: In einer leeren Zelle steht `None`, und das taugt nicht als Index. Prüfe das, bevor du den Namen nachschlägst.
  zero-is-false: Deine Funktion verliert das Produkt mit dem Index 0. Für Python gilt 0 als falsch, genau wie `None`. Prüfe mit `is None`, um die beiden zu unterscheiden.
original: a01d94426731191c
