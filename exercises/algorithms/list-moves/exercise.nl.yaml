title: Schrijf de zetten uit
task: |
  Schrijf `hanoi_moves(discs, source, target, spare)`. Deze keer zijn de pinnen namen. De functie geeft de kortste lijst zetten terug die alle schijven van `source` naar `target` brengt. Elke zet is een paar: eerst van, dan naar.

  `hanoi_moves(2, "A", "C", "B")` is `[("A", "B"), ("A", "C"), ("B", "C")]`. Zonder schijven zijn er geen zetten nodig.
explanation: Elke extra schijf verdubbelt het aantal zetten, en doet er nog één bij. Met één zet per seconde zouden 64 schijven meer dan 500 miljard jaar kosten.
hints:
  - Volg de drie stappen op deze pagina. Elke stap geeft een lijst zetten, en `+` plakt lijsten aan elkaar.
  - Het basisgeval geeft `[]` terug. De middelste stap is een lijst met één zet, `[(source, target)]`.
  - Eerst komt `hanoi_moves(discs - 1, source, spare, target)`. Als laatste komt `hanoi_moves(discs - 1, spare, target, source)`.
mistakes:
  same-pegs: De pinnen moeten bij elke aanroep van rol wisselen. Eerst gaan de kleinere schijven naar de hulppin, en later komen ze daarvandaan.
  left-on-spare: De kleinere schijven blijven op de hulppin liggen. Leg ze ook nog op de grootste.
  flat: In je lijst staan losse namen. Zet elke zet in een eigen tuple, zoals `[(source, target)]`.
original: b5d5fa5fd421fbcb
