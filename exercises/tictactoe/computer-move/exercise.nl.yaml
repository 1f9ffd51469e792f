title: Je eigen tegenstander
task: |
  Schrijf `computer_move(board)`. De functie geeft een zet terug voor de speler die aan de beurt is, in een spel dat nog niet is afgelopen.

  1. Als een zet meteen wint, doe die dan.
  2. Kan dat niet, en heeft de andere speler precies één vakje om mee te winnen? Blokkeer dat dan.
  3. Anders is elk leeg vakje goed. Dit deel mag je zelf bedenken!

  Is je functie goedgekeurd? Druk dan op **Speel met mijn functie** en probeer ervan te winnen. Leer haar daarna om jouw truc tegen te houden. Kun je haar onverslaanbaar maken?
explanation: Je verslaat deze speler door met één zet twee dreigingen te maken. Dat heet een vork. Kan hij leren om zelf vorken te maken, en om die van jou te zien aankomen?
hints:
  - Probeer elke zet uit `actions(board)` op een kopie, en laat `winner` naar die kopie kijken.
  - Een dreiging vind je door juist het teken van de andere speler in de kopie te zetten. Als dat wint, moet je dat vakje blokkeren.
  - Schrijf een hulpfunctie, `winning_move(board, mark)`, die een zet of `None` teruggeeft. Roep die eerst voor jezelf aan, en dan voor de andere speler.
mistakes:
  never-blocks: Je speler pakt de winst, maar verdedigt nooit. Probeer in elk leeg vakje ook het teken van de andere speler.
  blocks-first: Je speler blokkeert terwijl hij had kunnen winnen. Na winst is het spel afgelopen, dus probeer eerst je eigen teken.
  first-found: Je speler pakt de eerste winst of blokkade die hij tegenkomt. Zoek in alle vakjes naar winst voordat je naar een dreiging zoekt.
  no-fallback: Als er niets te winnen of te blokkeren valt, geeft je functie `None` terug. Ook dan moet ze een leeg vakje kiezen.
phrases:
  A move is a tuple, such as `(0, 2)`.: Een zet is een tuple, zoals `(0, 2)`.
  That is not an empty cell of the board.: Dat is geen leeg vakje van het bord.
  "{me} could win at `{best[0]}`.": "{me} kon winnen op `{best[0]}`."
  That lets {other} win at `{best[0]}`.: Zo kan {other} winnen op `{best[0]}`.
original: 5ac9e937173abcdf
