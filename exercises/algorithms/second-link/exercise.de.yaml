title: Einen Verweis weiter
task: Was ist `head.next.value`, wenn die Kette fertig ist?
explanation: Die 4 kam zuletzt, also ist sie der Kopf. Sie verweist auf die 9, die vor ihr der Kopf war.
hints:
  - Jeder neue Knoten verweist auf den alten Kopf und wird dann selbst zum Kopf.
wrong:
  "3": Jeder neue Knoten kommt vorn dazu, deshalb landen die 8 und die 3 ganz hinten.
  "4": Das ist `head.value`. Folge von dort einem Verweis.
original: 044db5c93d5a524f
