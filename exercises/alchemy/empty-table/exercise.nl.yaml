title: Een lege tabel
task: |
  Schrijf `empty_table(n)`. De functie geeft een nieuwe tabel terug van `n` aparte rijen, elk met `n` vakjes waarin `None` staat.

  `empty_table(2)` is dus `[[None, None], [None, None]]`.
explanation: Het spel roept `empty_table(len(elements))` aan, dus de tabel groeit mee als je een element toevoegt.
hints:
  - Begin met één rij. Hoe maak je een lijst van `n` vakjes waarin overal `None` staat?
  - "`[None for b in range(n)]` is één rij. Je moet `n` keer een nieuwe maken."
  - Zet die rij in een andere comprehension, op de plaats van de puntjes in `[... for a in range(n)]`.
mistakes:
  shared-rows: Elke rij is dezelfde lijst, dus één recept zou in alle rijen verschijnen. Maak elke keer een nieuwe rij, in een comprehension of een lus.
  flat: Dat is één lange lijst. Elke rij heeft eigen vierkante haken nodig, binnen de buitenste.
  one-row: Dat is maar één rij. De tabel is een lijst van `n` van zulke rijen.
original: c3572ff81fdb03e0
