title: De berg huiswerk
task: |
  Schrijf een programma dat regels inleest totdat er een `stop` is.

  - Een geheel getal is een nieuwe taak, die over zoveel dagen af moet zijn. Leg hem op de berg, en print niets.
  - `next` (volgende) haalt de dringendste taak van de berg, en print het getal ervan. Is de berg leeg, dan print het `Free time` (vrije tijd).

  Typ je `12`, `3`, `next`, `next`, `next` en `stop`, dan print het `3`, `12` en `Free time`.
hints:
  - In de lus zijn er twee gevallen. De regel is `next`, of het is een getal.
  - '`input` geeft tekst, en als tekst komt `"12"` vóór `"3"`. Gebruik `int` voordat je pusht.'
  - Bij `next` print je `heappop(jobs)` als er taken zijn, en `Free time` als die er niet zijn. Roep anders `heappush(jobs, int(line))` aan.
mistakes:
  as-text: Je taken zijn strings, dus "12" komt vóór "3". Maak van elke taak een getal met `int`.
  only-appends: "`heappop` verwacht een heap. Voeg taken toe met `heappush`, want `append` schuift ze niet omhoog."
  empty-pile: "`heappop` gaat mis bij een lege lijst. Test daar eerst op, en print dan `Free time`."
  only-looks: Je print de dringendste taak, maar laat hem op de berg liggen. `heappop` haalt hem eraf.
original: 1ec172fa338a1033
