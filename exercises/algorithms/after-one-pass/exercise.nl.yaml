title: Na één doorgang
task: De kaarten beginnen als `[5, 2, 8, 1, 6, 3]`. Wat is de lijst na de eerste doorgang?
explanation: De 5 schuift door tot hij de 8 tegenkomt. Daarna wint de 8 elke vergelijking, en die eindigt achteraan.
hints:
  - Eerst wisselen 5 en 2. Dan wordt de 5 met de 8 vergeleken. Ga vanaf daar verder.
wrong:
  "[1, 2, 3, 5, 6, 8]": Daar zijn meerdere doorgangen voor nodig. In één doorgang kan een kaart maar één plek naar voren.
  "[2, 5, 8, 1, 6, 3]": Dat is na de eerste wissel. De doorgang gaat door tot het einde van de lijst.
  "[2, 5, 1, 8, 3, 6]": De paren overlappen. Nadat de 8 met de 1 is verwisseld, wordt hij met de 6 vergeleken.
original: 69e177c349bbe23e
