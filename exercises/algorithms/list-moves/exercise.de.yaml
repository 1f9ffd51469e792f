title: Schreibe die Züge auf
task: |
  Schreibe `hanoi_moves(discs, source, target, spare)`. Diesmal bekommst du nur die Namen der Stäbe. Die Funktion gibt die kürzeste Liste von Zügen zurück, die alle Scheiben von `source` nach `target` bringt. Jeder Zug ist ein Paar: erst woher, dann wohin.

  `hanoi_moves(2, "A", "C", "B")` ist `[("A", "B"), ("A", "C"), ("B", "C")]`. Ohne Scheiben braucht es keine Züge.
explanation: Jede weitere Scheibe verdoppelt die Züge, und einer kommt noch dazu. Bei einem Zug pro Sekunde würden 64 Scheiben über 500 Milliarden Jahre brauchen.
hints:
  - Folge den drei Schritten auf dieser Seite. Jeder Schritt ergibt eine Liste von Zügen, und `+` hängt Listen aneinander.
  - Der Basisfall gibt `[]` zurück. Der mittlere Schritt ist eine Liste mit einem Zug, `[(source, target)]`.
  - Zuerst kommt `hanoi_moves(discs - 1, source, spare, target)`. Zuletzt kommt `hanoi_moves(discs - 1, spare, target, source)`.
mistakes:
  same-pegs: Die Stäbe müssen in jedem Aufruf die Rollen tauschen. Erst gehen die kleineren Scheiben zum Hilfsstab, später kommen sie von dort.
  left-on-spare: Die kleineren Scheiben bleiben auf dem Hilfsstab liegen. Bring auch sie noch auf die größte.
  flat: "Deine Liste enthält einzelne Namen. Steck jeden Zug in ein eigenes Tupel, so: `[(source, target)]`."
original: b5d5fa5fd421fbcb
