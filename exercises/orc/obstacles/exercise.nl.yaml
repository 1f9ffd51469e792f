title: Verzamel de obstakels
task: |
  Schrijf `obstacles(terrain)`. De functie geeft een lijst terug met voor elk obstakel een tuple `(x, y)`: de linkerbovenhoek, **in pixels**. De volgorde maakt niet uit. De kaart kan elke grootte hebben.

  `SIZE` is 32, en die kun je in elke opdracht van dit hoofdstuk gebruiken.
explanation: Vanaf nu hebben de spelregels alleen deze lijst nodig. Ze kijken nooit naar een afbeelding.
hints:
  - Begin met de twee lussen van deze pagina. Wat moet er anders voor een kaart van een andere grootte?
  - Er zijn `len(terrain)` rijen, en rij `y` heeft `len(terrain[y])` vakjes.
  - Als `terrain[y][x] > 5` geldt, voeg je `(x * SIZE, y * SIZE)` toe. Geef de lijst na beide lussen terug.
mistakes:
  tiles-not-pixels: Dat zijn kolommen en rijen. Vermenigvuldig ze elk met `SIZE` om pixels te krijgen.
  swapped: Elk paar staat verkeerd om. Een vakje is `terrain[y][x]`, maar een plaats is `(x, y)`.
  paving-too: Tegel 5 is bestrating, en daar mag de heldin op lopen. Alleen getallen boven de 5 zijn obstakels.
  square-map: Dat werkt alleen op een vierkante kaart. Het aantal kolommen is `len(terrain[y])`.
phrases:
  "Make each place a tuple: `(x, y)`.": "Maak van elke plaats een tuple: `(x, y)`."
original: fadf22b56d296c81
