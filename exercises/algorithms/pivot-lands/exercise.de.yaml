title: Wo landet das Pivot?
task: Die Karten sind `[7, 2, 8, 1, 4, 3, 6]`, das erste Pivot ist also 6. Bei welchem Index liegt es nach `partition`?
explanation: Vier Karten sind kleiner, und sie belegen die Indizes 0 bis 3. Also gehört die 6 an den Index 4.
hints:
  - Du musst die Vertauschungen nicht verfolgen. Wie viele Karten sind kleiner als 6?
wrong:
  "3": Das Pivot muss nicht in der Mitte landen. Zähle die Karten, die kleiner sind.
  "5": Es ist die fünfte Karte, aber Indizes zählen ab 0.
  "6": Dort liegt es am Anfang. Der letzte Tausch bringt es vor die größeren Karten.
original: 3d3cc13bf1c76983
