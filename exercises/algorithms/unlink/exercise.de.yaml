title: Nimm einen heraus
task: |
  Schreibe `unlink(head, value)`. Die Funktion nimmt den **ersten** Knoten, der `value` enthält, aus der Kette, indem sie einen Verweis ändert. Sie gibt den Kopf der Kette zurück. Das kann jetzt ein anderer Knoten sein, oder `None`.

  Kommt der Wert nicht vor, bleibt die Kette, wie sie ist. Erzeuge keine neuen Knoten für sie.

  Jeder Fall baut mit `chain_of(values)` eine Kette und listet die Werte auf, die danach übrig sind.
explanation: Nichts wurde ausradiert. Es führt nur kein Verweis mehr zu diesem Knoten, also gehört er nicht mehr zur Kette.
hints:
  - Halte beim Knoten vor dem an, der weg muss. Wohin soll sein Verweis stattdessen führen?
  - Kümmere dich zuerst um zwei Fälle. Die Kette kann leer sein, oder der Kopf selbst kann den Wert enthalten.
  - Lass die Schleife laufen, solange `node.next is not None` gilt. Wenn `node.next.value` passt, setze `node.next = node.next.next` und hör auf. Gib `head` zurück.
mistakes:
  keeps-head: Enthält der Kopf den Wert, gibt es keinen Verweis zu ändern. Gib `head.next` als neuen Kopf zurück.
  cuts-chain: Auch alles hinter dem Knoten geht verloren. Setze den Verweis auf den Knoten dahinter, `node.next.next`.
  moves-name: Eine Zuweisung an `node` verschiebt nur einen Namen. Um die Kette zu ändern, musst du `node.next` etwas zuweisen.
  every-match: Du machst nach dem ersten Treffer weiter und nimmst noch andere heraus. Hör auf, sobald einer weg ist.
phrases:
  something that is not a chain: etwas, das keine Kette ist
  a chain with a new node, or a loop: eine Kette mit einem neuen Knoten oder einem Kreis
original: d2577ff0b6f9823a
