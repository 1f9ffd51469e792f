title: Is het vrij?
task: |
  Schrijf `is_free(field, row, column)`. De functie geeft `True` terug als dat vakje op het veld ligt en er een spatie in staat, `" "`. Anders geeft ze `False` terug.

  Het veld kan elke grootte hebben. Pas op: Python vindt een index van -1 prima, maar jouw speler mag daar niet komen.
hints:
  - Controleer of het vakje op het veld ligt voordat je het probeert te lezen.
  - Er zijn `len(field)` rijen en `len(field[0])` kolommen. Het nummer van de laatste is telkens één minder.
  - Begin met `if row < 0 or row >= len(field):` en geef dan `False` terug. Doe hetzelfde voor de kolom. Vergelijk daarna het vakje met `" "`.
mistakes:
  negative: Een negatieve index telt vanaf het andere einde van een lijst, dus je speler glipt boven en links door de muur. Alles onder 0 ligt buiten het veld.
  one-too-far: Een index die gelijk is aan de lengte, ligt al buiten het veld. Bij 3 rijen is rij 2 de laatste.
  square: Het veld hoeft niet vierkant te zijn. `len(field)` telt de rijen, en `len(field[0])` telt de kolommen.
  no-edges: Je leest het vakje zonder te controleren of het op het veld ligt. Test eerst de rij en de kolom.
original: 2fcd664375c531e3
