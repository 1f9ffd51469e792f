title: Zähle die Kette entlang
task: |
  Schreibe `item_at(head, index)`. Die Funktion gibt den Wert zurück, der `index` Verweise vom Kopf entfernt ist. Index 0 ist also der Wert des Kopfs selbst. Ist die Kette zu kurz, gibt sie `None` zurück.

  `index` ist nie negativ. Eine leere Kette ist einfach `None`. Lass die Verweise, wie sie sind.
explanation: Eine Python-Liste springt direkt zu jedem Index. In einer Kette muss man hinlaufen, deshalb würde die binäre Suche dort nichts bringen.
hints:
  - Fang mit `node = head` an und folge für jeden Schritt einem Verweis.
  - "`None` hat kein `next` und kein `value`. Prüfe darauf, bevor du nach einem davon fragst."
  - Lass die Schleife laufen, solange `node is not None` gilt. Wenn `index` 0 ist, gib `node.value` zurück. Sonst geh weiter und zieh 1 von `index` ab.
mistakes:
  falls-off: Wenn die Kette zu kurz ist, fragst du `None` nach einem Attribut. Prüfe zuerst `node is None`.
  returns-node: Du gibst den ganzen Knoten zurück. Gib sein Attribut `value` zurück.
  misses-last: Deine Schleife hört auf, wenn es keinen nächsten Knoten gibt. So liefert sie nie den letzten Wert. Prüfe `node` und nicht `node.next`.
original: 6a700b644bb5fb35
