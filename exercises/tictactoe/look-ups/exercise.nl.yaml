title: Vier keer opzoeken
task: Hier is nog een half gespeeld potje. Wat print dit programma? Typ alle vier de regels.
explanation: "`board[0][1]` en `board[1][0]` zijn verschillende vakjes, dus de volgorde van de indexen doet ertoe. In een leeg vakje kijken is geen fout. Je krijgt dan gewoon `None`."
hints:
  - De eerste index kiest de rij, en de tweede de kolom. Ze tellen allebei vanaf 0.
  - "`board[0][1]` staat in de bovenste rij, in het midden."
  - "`print` laat de aanhalingstekens van een string weg, en toont een leeg vakje als `None`."
wrong:
  ? "None\nX\nO\nX"
  : Je ging eerst opzij. De eerste index is de rij, dus ga eerst omlaag en dan opzij.
original: 5bd3c5d42b620277
