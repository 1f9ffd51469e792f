title: Maak het bereik smaller
task: |
  Schrijf `narrow(mark, score, alpha, beta)`. De speler `mark` heeft een zet gevonden die `score` waard is. Geef het nieuwe paar `(alpha, beta)` terug.

  Heeft X een score boven `alpha` gevonden, dan wordt dat de nieuwe `alpha`. Heeft O er een onder `beta` gevonden, dan wordt dat de nieuwe `beta`. Verder verandert er niets.

  Dus `narrow("X", 0, -1, 1)` is `(0, 1)`.
hints:
  - Elke speler zorgt voor één getal. `alpha` is van X, en `beta` is van O.
  - "Een slechte zet pakt niets af. De speler houdt het beste van de twee: het oude getal of de nieuwe score."
  - "`max` en `min` werken ook met twee getallen. Geef voor X `max(alpha, score), beta` terug. Doe voor O het omgekeerde met `beta`."
mistakes:
  overwrites: Je neemt de nieuwe score ook als die slechter is. Een speler geeft nooit op wat hij al zeker heeft.
  both-ends: Je verschuift beide getallen, wie er ook speelt. Alleen X kan `alpha` verhogen, en alleen O kan `beta` verlagen.
  max-for-both: O wil lage waarden, dus `beta` mag alleen maar dalen. Gebruik `min` voor O.
original: 1dd59d991f951dfb
