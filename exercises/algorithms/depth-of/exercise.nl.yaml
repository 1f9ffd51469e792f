title: Hoe diep?
task: |
  Schrijf `depth_of(root, value)` voor een zoekboom. De functie geeft terug hoeveel koppelingen je vanaf de wortel volgt om bij `value` te komen, of `None` als die waarde er niet in zit. De wortel zelf heeft diepte 0.

  Geen enkele waarde zit twee keer in de boom. Een lege boom is gewoon `None`. Laat de boom zoals hij is.

  Elke test bouwt een zoekboom met `tree_of(values)`, dat de waarden een voor een toevoegt.
explanation: Je hoeft op elk niveau maar één knoop te bekijken. Een goed vertakte boom van duizend waarden heeft ongeveer tien niveaus.
hints:
  - Het is net als langs een keten lopen, maar bij elke knoop kies je uit twee koppelingen.
  - Is de waarde kleiner dan die van de knoop, dan kan hij alleen aan de linkerkant zitten. Wat weet je als je bij `None` uitkomt?
  - Herhaal zolang `node is not None`. Geef bij een treffer het aantal terug. Ga anders naar links of naar rechts, en tel er 1 bij op. Geef na de lus `None` terug.
mistakes:
  wrong-side: Je gaat de verkeerde kant op. Kleinere waarden zitten aan de linkerkant.
  counts-nodes: Je telt knopen, dus je antwoorden zijn 1 te groot. Om bij de wortel te komen, hoef je geen koppeling te volgen.
  always-a-number: Als je bij een lege koppeling komt, zit de waarde niet in de boom. Geef `None` terug, en niet het aantal.
phrases:
  a changed tree: een veranderde boom
original: 12e7beca3f3cfa29
