title: Een kaart in de console
task: |
  Schrijf een programma dat eerst het aantal rijen leest, en daarna zoveel regels CSV. Print elke rij met `#` voor een obstakel en `.` voor elke andere tegel. Print tot slot hoeveel obstakels er waren.

  Bij `2`, `8,0,-1` en `5,6,9` print het:

  ```
  #..
  .##
  Obstacles: 3
  ```
explanation: Dezelfde getallen, anders getekend. Voor de gegevens van de kaart maakt het niet uit hoe die eruitziet.
hints:
  - Maak een lus met één ronde voor elke rij. Lees daarin een regel met `input`, en splits die bij de komma's.
  - Bouw elke rij op als een string, met voor elk vakje één teken erbij. Print de string als de rij af is.
  - Een vakje is een obstakel als `int(cell) > 5`. Zet het totaal één keer op 0, vóór beide lussen.
mistakes:
  total-reset: Je totaal begint bij elke rij opnieuw. Zet het één keer op 0, vóór de lussen.
  growing-rows: Aan het begin van elke rij staan de eerdere rijen nog. Begin bij elke rij met een nieuwe, lege string.
  paving-too: Tegel 5 is bestrating. Alleen getallen boven de 5 zijn obstakels.
original: c2c741ba79dc1943
