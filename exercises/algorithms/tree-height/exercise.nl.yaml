title: Hoeveel niveaus?
task: |
  Schrijf `levels(node)`. De functie geeft terug hoeveel knopen er liggen op de langste weg omlaag, van `node` naar een blad.

  Een lege boom, `None`, heeft 0 niveaus. Eén losse knoop heeft er 1. Laat de boom zoals hij is.

  Elke test bouwt een zoekboom met `tree_of(values)`, dat de waarden een voor een toevoegt.
explanation: Dat is een boomwandeling in post-order. Een knoop kan pas antwoorden als allebei zijn takken dat hebben gedaan.
hints:
  - Stel dat je van beide takken wist hoeveel niveaus ze hebben. Wat zou dan het antwoord zijn?
  - Het basisgeval is `None`. Elke andere aanroep heeft nog twee aanroepen nodig.
  - Geef 0 terug voor `None`. Geef anders 1 meer terug dan de `max` van `levels(node.left)` en `levels(node.right)`.
mistakes:
  counts-nodes: Je telt de twee takken bij elkaar op, en zo tel je elke knoop. Alleen de diepste tak doet ertoe.
  left-only: Je gaat alleen aan de linkerkant omlaag. De langste weg kan ook rechts liggen, of zigzaggen.
  forgets-itself: Je antwoord is altijd 0. Elke knoop voegt zelf één niveau toe.
phrases:
  a changed tree: een veranderde boom
original: d4ddd19e2b44dcff
