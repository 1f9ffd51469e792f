title: Haal de lava terug
task: Herstel het programma, zodat een mengsel altijd hetzelfde oplevert. Het commando `all` moet nog steeds alle elementen van A tot Z printen.
explanation: |
  `names` was een [alias](term:alias) van `elements`, en `sort` verandert de lijst zelf. De elementen kregen dus nieuwe nummers. De matrix gebruikte nog de oude.

  Python heeft hier een kortere manier voor: `sorted(elements)` geeft een gesorteerde kopie terug.
hints:
  - De matrix verandert nooit. Wat is er gebeurd tussen het mengsel dat lukte en het mengsel dat misging?
  - "`names = elements` maakt geen tweede lijst. Het geeft dezelfde lijst een tweede naam."
  - Geef `show_all` een eigen lijst om te sorteren, met `names = elements.copy()`.
mistakes:
  no-sorting: De mengsels kloppen nu, maar `all` staat niet meer op volgorde van A tot Z. Sorteer een kopie van de lijst.
  keeps-none: "`sort` verandert een lijst en geeft `None` terug, dus er is geen resultaat om te bewaren. Maak de kopie op de ene regel, en sorteer die op de volgende."
  sorts-original: Je hebt een kopie gemaakt, maar daarna het origineel gesorteerd. Sorteer `names`, en laat `elements` met rust.
original: 94093f7b024ef35f
