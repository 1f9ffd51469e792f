title: Addieren mit Rekursion
task: Bring die Zeilen in die richtige Reihenfolge und rücke sie ein. `add_up(n)` soll 1 + 2 + … + `n` zurückgeben. `add_up(4)` ist also 10, und `add_up(0)` ist 0.
hints:
  - Die Summe bis 4 ist einfach 4 mehr als die Summe bis 3.
  - Prüfe auf den Basisfall, bevor du einen weiteren Aufruf machst.
  - Nach dem `def` kommt das `if`, mit `return 0` darin. Dann berechnest du `rest`, und danach benutzt du es.
mistakes:
  call-first: Die Funktion ruft sich selbst auf, bevor sie auf den Basisfall prüft. So kommt kein Aufruf je bis zur Abfrage. Setze das `if` an den Anfang.
  inside-if: Deine letzten Zeilen sind ins `if` eingerückt und stehen nach einem `return`, deshalb laufen sie nie. Rücke sie genauso weit ein wie das `if`.
original: 20c1625f0ffea48a
