title: Welke richtingen zijn vrij?
task: |
  Schrijf `free_directions(field, row, column)`. De functie geeft een lijst terug van de richtingen, 0 tot en met 3, waarbij in het volgende vakje `" "` staat. De volgorde maakt niet uit. Buiten het veld is niets vrij.

  Je kunt `ahead` en `is_free` aanroepen zonder ze opnieuw te schrijven.
hints:
  - Begin met een lege lijst, en probeer in een lus alle vier de richtingen.
  - "`r, c = ahead(row, column, direction)` vindt het buurvakje. Door de nieuwe namen blijven `row` en `column` bewaard voor de volgende richting."
  - Als `is_free(field, r, c)` waar is, voeg je de richting toe. Geef de lijst na de lus terug.
mistakes:
  wanders-off: Je hebt `row` en `column` in de lus veranderd, dus je kijkt telkens vanaf het vorige buurvakje. Geef het buurvakje eigen namen.
  cells: Dat zijn de vrije vakjes. De computer heeft hun richtingen nodig, als getallen van 0 tot en met 3.
  wraps-round: Een index van -1 leest de overkant van het veld, dus de muren boven en links lijken open. `is_free` let daarop.
  first-only: Je stopt bij de eerste vrije richting. Probeer ze alle vier, en verzamel elke richting die vrij is.
  no-left: Je probeert richting 3 nooit. `range(3)` houdt op bij 2.
original: 90e03d4277f2c32b
