title: Twee omlaag, twee opzij
task: Wat wordt `ways[2][2]`?
explanation: Er komen drie routes van boven en drie van links, samen 6.
hints:
  - In rij 0 staan alleen enen. Rij 1 begint met 1, 2, 3. Reken nu rij 2 uit.
wrong:
  "4": Elke route heeft vier stappen, maar hoeveel routes zijn er? Tel het vakje erboven op bij het vakje links ervan.
  "2": Dat is `ways[1][1]`. Rijen en kolommen tellen vanaf 0.
  "3": Er komen drie routes van boven. Hoeveel komen er nog van links bij?
original: 90691eb4ee9f91d2
