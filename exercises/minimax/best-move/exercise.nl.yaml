title: De beste zet
task: |
  Schrijf `minimax(board)`. De functie geeft een beste zet `(i, j)` terug voor wie er aan de beurt is. Zijn er meerdere even goed, dan maakt het niet uit welke. Als het spel is afgelopen, geef je `None` terug.

  Je kunt de spelregels, `best_for` en `value` gebruiken. De borden die je krijgt, hebben hoogstens zes lege vakjes.
explanation: Je hebt een speler geschreven die niet kan verliezen. Druk op **Speel met mijn functie** en probeer hem te verslaan.
hints:
  - Handel eerst een uitgespeeld bord af. Ga daarna uit van `move_for_x` op deze pagina.
  - Maar één regel van `move_for_x` kiest partij voor X. Welke van jouw functies kan voor beide spelers kiezen?
  - Als de twee lijsten klaar zijn, doe je `best = best_for(player(board), values)`. Geef dan `moves[values.index(best)]` terug.
mistakes:
  always-x: Je kiest de hoogste waarde, ook als O aan de beurt is. Zo speelt O om te verliezen. Kijk met `player(board)` wie er kiest.
  returns-value: Je geeft terug hoe goed de beste zet is. Geef de zet zelf terug, van dezelfde plek in de lijst met zetten.
  plays-on: Je blijft zetten kiezen als het spel al is afgelopen. Test eerst `terminal(board)`, en geef dan `None` terug.
  one-move-ahead: Je geeft elke zet een score met `utility`. Zo zie je wel winst in één zet, maar geen gevaar. Gebruik `value`, want die kijkt tot het einde van het potje.
phrases:
  That leads to {endings[yours]}, but `{expected}` leads to {endings[best]}.: Dat leidt tot {endings[yours]}, maar `{expected}` leidt tot {endings[best]}.
  The game is over, so return `None`.: Het spel is afgelopen, dus geef `None` terug.
  The game is not over, so return a move.: Het spel is nog niet afgelopen, dus geef een zet terug.
  Return a move, as a tuple `(i, j)`.: Geef een zet terug, als tuple `(i, j)`.
  That is not one of the empty cells.: Dat is niet een van de lege vakjes.
  a win for X: winst voor X
  a win for O: winst voor O
  a draw: gelijkspel
original: 63fb5709c23dae32
