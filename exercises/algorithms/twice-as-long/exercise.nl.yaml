title: Twee keer zoveel elementen
task: Met binair zoeken hoef je bij 1.000 elementen hoogstens 10 keer te kijken. Hoe vaak is dat hoogstens bij 2.000?
explanation: Een twee keer zo lange lijst kost maar één keer extra kijken.
hints:
  - Hoeveel van de 2.000 zijn er over na de eerste keer kijken?
wrong:
  "20": Zo groeit lineair zoeken. Hier valt met één keer kijken de helft van de elementen af.
  "10": Eén keer kijken brengt 2.000 elementen terug tot 1.000, en daarvoor heb je misschien alle 10 de keren nodig.
original: c6f85cb0460d23b4
