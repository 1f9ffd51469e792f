title: Hoeveel tunnels?
task: |
  Schrijf `hops(cave, start)`. De functie geeft een dictionary terug met voor elke bereikbare kamer het kleinste aantal tunnels vanaf `start`. De start zelf krijgt 0. Laat kamers die je niet kunt bereiken weg, en verander de grot niet.

  Voor `{"A": ["B"], "B": ["A", "C"], "C": ["B"]}` en `"A"` is het resultaat `{"A": 0, "B": 1, "C": 2}`.
explanation: Als je in de breedte zoekt en een kamer voor het eerst vindt, ben je via een kortste route gekomen. Je hoeft dus nooit een afstand te veranderen.
hints:
  - Begin met de zoektocht op deze pagina. Je dictionary kan het werk van `seen` doen.
  - Een nieuwe buur ligt één tunnel verder weg dan de kamer van waaruit je hem vond.
  - "Begin met `distance = {start: 0}`. Staat een buur er nog niet in, sla dan `distance[room] + 1` op, en zet de buur in de wachtrij."
mistakes:
  stack: Je pakt de nieuwste kamer eerst, en zo vind je een kamer misschien via een omweg. Pak de oudste, met `popleft`.
  counts-rooms: Je getal groeit bij elke kamer die je bezoekt. De afstand van een buur is die van de kamer die hem vond, plus 1.
  neighbours-only: Je komt nooit verder dan de buren van de start. Zet elke nieuwe kamer in de wachtrij.
original: 4f34e7ccd2341e96
