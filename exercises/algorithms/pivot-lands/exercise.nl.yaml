title: Waar belandt de spil?
task: De kaarten zijn `[7, 2, 8, 1, 4, 3, 6]`, dus de eerste spil is 6. Op welke index laat `partition` hem achter?
explanation: Vier kaarten zijn kleiner, en die vullen index 0 tot en met 3. De 6 hoort dus op index 4.
hints:
  - Je hoeft de wissels niet te volgen. Hoeveel kaarten zijn kleiner dan 6?
wrong:
  "3": De spil hoeft niet in het midden te belanden. Tel de kaarten die kleiner zijn.
  "5": Het is de vijfde kaart, maar indexen tellen vanaf 0.
  "6": Daar begint hij. De laatste wissel legt hem vóór de grotere kaarten.
original: 3d3cc13bf1c76983
