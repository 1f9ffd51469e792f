title: Wie is aan zet?
task: |
  Schrijf `player(board)`. De functie geeft `"X"` of `"O"` terug: de speler die aan zet is. X begint.

  Je mag `count_marks(board, mark)` gebruiken zonder die te definiëren. Je krijgt nooit een afgelopen spel.
hints:
  - Tel de kruisjes, en tel de rondjes.
  - X begint, dus X heeft er evenveel als O, of één meer. Wie is er in elk van die gevallen aan de beurt?
  - Als `count_marks(board, "X")` gelijk is aan `count_marks(board, "O")`, geef je `"X"` terug. Anders geef je `"O"` terug.
mistakes:
  backwards: Je hebt de spelers verwisseld. Als de aantallen gelijk zijn, zoals op een leeg bord, is X aan de beurt.
  always-o: Je functie zegt altijd O. X heeft nooit minder tekens dan O, dus kijk of de aantallen gelijk zijn.
  zero: Je gaf het cijfer nul terug, `"0"`. De speler is de hoofdletter, `"O"`.
original: 294d474ae1403867
