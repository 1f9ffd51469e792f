title: Het vakje voor je
task: |
  Schrijf `ahead(row, column, direction)`. De functie geeft het volgende vakje in die richting terug, als een tuple `(row, column)`. Zo is `ahead(3, 5, 0)` gelijk aan `(2, 5)`.

  `STEPS` staat voor je klaar. Over de rand van het veld hoef je nog niet na te denken.
explanation: In latere opdrachten van dit hoofdstuk kun je `ahead` aanroepen zonder die opnieuw te schrijven.
hints:
  - "`STEPS[direction]` is een paar: hoe de rij verandert, en hoe de kolom verandert."
  - Pak het paar uit met `down, across = STEPS[direction]`.
  - Geef twee waarden terug, met een komma ertussen. De eerste is `row + down`.
mistakes:
  step-only: Dat is de stap zelf. Tel die op bij `row` en `column` om te zien waar je uitkomt.
  swapped: Je hebt de stappen voor de rij en de kolom verwisseld. Omhoog of omlaag verandert de rij, en die komt eerst.
  upside-down: Omhoog en omlaag zijn verwisseld. Rij 0 is bovenaan, dus als je omhooggaat, wordt het rijnummer kleiner.
  joined: Met `+` plak je twee tuples achter elkaar. Pak de stap uit, en tel elk getal apart op.
original: d63f514b7e2a66eb
