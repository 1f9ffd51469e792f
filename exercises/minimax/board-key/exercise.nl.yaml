title: Een sleutel voor elk bord
task: |
  Schrijf `board_key(board)`. De functie geeft een string van negen tekens terug: de vakjes, rij voor rij, met een punt voor elk leeg vakje.

  Met een X in de hoek rechtsboven en een O in het midden is de sleutel `"..X.O...."`.
hints:
  - Begin met een lege string, en voeg voor elk vakje één teken toe.
  - Twee geneste lussen gaan rij voor rij de vakjes langs. Je kunt `None` niet aan een string toevoegen, dus test daarop.
  - Als `cell is None`, doe je `key += "."`. Anders doe je `key += cell`. Geef `key` terug na beide lussen.
mistakes:
  joins-none: In een leeg vakje staat `None`, en dat kun je niet aan een string toevoegen. Test erop, en voeg dan een punt toe.
  skips-empty: Je laat de lege vakjes weg, dus verschillende borden krijgen dezelfde sleutel. Voeg voor elk leeg vakje een punt toe.
  by-columns: Je leest kolom voor kolom. In `board[i][j]` komt de rij eerst, dus `i` hoort bij de buitenste lus.
  first-row-only: Je sleutel stopt na één rij. Haal de `return` uit beide lussen.
original: 9a2db14e01e83122
