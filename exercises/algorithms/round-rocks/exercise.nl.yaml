title: Routes om de rotsen
task: |
  `field` is een lijst van rijen. In elke rij is `"."` open terrein en `"#"` een rots. Schrijf `count_routes(field)`. De functie geeft het aantal routes terug van het eerste vakje naar de verste hoek. Je stapt alleen naar rechts of omlaag, en nooit op een rots.

  Voor `["...", ".#.", "..."]` is dat 2. Er is minstens één vakje, en elk vakje kan een rots zijn.
explanation: Bij een rots staat 0, dus hij voegt niets toe aan de vakjes erna. De rest van de som hoeft niet te weten dat hij er ligt.
hints:
  - Vul een tabel, zoals op deze pagina. Hoeveel routes leiden er naar een rots?
  - Een rots in de eerste rij sluit de vakjes erna af. In die rij staan dan niet meer alleen enen.
  - Laat een rots op 0 staan. Is het eerste vakje open, dan krijgt het 1. Elk ander vakje telt het vakje erboven mee als `r > 0`, en het vakje links ervan als `c > 0`.
mistakes:
  edges-all-one: Je geeft elk open vakje van de eerste rij en kolom een 1. Na een rots zijn die vakjes niet te bereiken.
  ignores-rocks: Je routes gaan dwars door de rotsen. Het vakje van een rots moet op 0 blijven.
  rock-at-start: Als het eerste vakje een rots is, zijn er helemaal geen routes.
original: e778077e369ccb28
