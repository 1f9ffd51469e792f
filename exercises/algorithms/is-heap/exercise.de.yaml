title: Ist das ein Heap?
task: Schreibe `is_heap(items)`. Die Funktion gibt `True` zurück, wenn kein Element der Liste kleiner ist als sein Elternknoten, und sonst `False`. Ein Kind darf gleich seinem Elternknoten sein, und eine leere Liste ist ein Heap. Lass die Liste, wie sie ist.
explanation: Jede sortierte Liste ist ein Heap, aber die meisten Heaps sind nicht sortiert. Gerade wegen der lockereren Regel lässt sich ein Heap so schnell in Ordnung halten.
hints:
  - Manche Elemente haben zwei Kinder, manche eins und manche keins. Aber alle außer der Wurzel haben genau einen Elternknoten.
  - Der Elternknoten von Index `i` steht bei `(i - 1) // 2`. Welchen Index musst du auslassen?
  - Lass eine Schleife über `range(1, len(items))` laufen. Gib `False` zurück, wenn ein Element kleiner ist als sein Elternknoten, und nach der Schleife `True`.
mistakes:
  sorted-only: Ein Heap muss nicht sortiert sein. Vergleiche jedes Element mit seinem Elternknoten, nicht mit seinem Nachbarn.
  wrong-parent: Der Elternknoten von Index `i` steht bei `(i - 1) // 2`. Mit `i // 2` bekommt Index 2 den falschen.
  no-ties: Ein Kind darf gleich seinem Elternknoten sein. Nur ein kleineres Kind verletzt die Regel.
  root-too: Die Wurzel hat keinen Elternknoten. Für Index 0 ergibt die Formel -1, und das ist das letzte Element. Fang bei 1 an.
original: 0dc2f835f4d9e937
