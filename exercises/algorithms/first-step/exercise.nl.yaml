title: De eerste stap
task: De ork staat op `(2, 1)`, en de heldin op `(2, 4)`. Naar welke tegel stapt de ork eerst? Typ het als `(row, column)`.
explanation: De ork loopt eerst van de heldin weg. Een ork die alleen dichterbij probeert te komen, zou dit pad nooit vinden.
hints:
  - Volg de weg met je vinger. De ork kan niet over een 9, en ook niet schuin.
wrong:
  (2, 2): Dat lijkt dichter bij de heldin, maar het loopt dood.
  (1, 1): Op die tegel staat een 9, dus dat is een muur.
  (0, 2): Geef eerst de rij, en dan de kolom.
original: 3937fa63c316fcb0
