title: In beide lijsten
task: |
  Twee spelers hebben elk een gesorteerde lijst met kaartnummers, zonder dubbele. Schrijf `in_both(left, right)`. De functie geeft een nieuwe, gesorteerde lijst terug met de getallen die in allebei staan. De twee lijsten blijven zoals ze zijn.

  `in_both([1, 4, 6, 9], [2, 4, 9])` is `[4, 9]`. Lukt het je op de manier van `merge`, met één vinger op elke lijst?
explanation: Met twee vingers loop je maar één keer langs elke lijst. `card in right` testen werkt ook, maar dan ga je voor elke kaart opnieuw lineair zoeken.
hints:
  - Begin met `i` en `j` op 0. Als de twee kaarten gelijk zijn, heb je er een gevonden.
  - Als ze verschillen, kan de kleinste niet in de rest van de andere lijst staan. Ga die voorbij.
  - Herhaal zolang beide vingers op een kaart staan. Bij een treffer voeg je die toe en verplaats je ze allebei. Anders verplaats je alleen de vinger op de kleinste kaart.
mistakes:
  same-index: Je vergelijkt alleen kaarten met dezelfde index. Een getal kan in de twee lijsten op verschillende plekken staan.
  keeps-the-rest: Als de ene lijst op is, kan de rest van de andere niet in allebei staan. Laat die weg.
  wrong-finger: Je gaat de grootste kaart voorbij, maar zijn partner komt misschien nog. Ga de kleinste voorbij.
original: 32dcf7585dde0311
