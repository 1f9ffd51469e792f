title: Wege um die Felsen
task: |
  `field` ist eine Liste von Zeilen. In jeder Zeile ist `"."` freier Boden und `"#"` ein Felsen. Schreibe `count_routes(field)`. Die Funktion gibt die Zahl der Wege von der ersten Zelle zur gegenüberliegenden Ecke zurück. Man geht dabei nur nach rechts oder unten und nie auf einen Felsen.

  Für `["...", ".#.", "..."]` sind es 2. Es gibt mindestens eine Zelle, und jede Zelle kann ein Felsen sein.
explanation: Bei einem Felsen steht 0, also trägt er nichts zu den Zellen dahinter bei. Kein anderer Teil der Rechnung muss wissen, dass er da ist.
hints:
  - Fülle eine Tabelle, wie auf dieser Seite. Wie viele Wege führen auf einen Felsen?
  - Ein Felsen in der ersten Zeile schneidet die Zellen dahinter ab. Diese Zeile besteht dann nicht mehr nur aus Einsen.
  - Bei einem Felsen bleibt die 0 stehen. Ist die erste Zelle frei, bekommt sie 1. Jede andere Zelle addiert die darüber, wenn `r > 0` gilt, und die links daneben, wenn `c > 0` gilt.
mistakes:
  edges-all-one: Du gibst jeder freien Zelle der ersten Zeile und Spalte eine 1. Hinter einem Felsen sind diese Zellen nicht erreichbar.
  ignores-rocks: Deine Wege führen mitten durch die Felsen. Die Zelle eines Felsens sollte auf 0 bleiben.
  rock-at-start: Ist die erste Zelle ein Felsen, gibt es überhaupt keine Wege.
original: e778077e369ccb28
