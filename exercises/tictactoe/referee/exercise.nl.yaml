title: Wees de scheidsrechter
task: |
  Schrijf een spel voor twee personen in de console. Je zeven functies staan allemaal klaar.

  Vraag bij elke zet om de rij, en daarna om de kolom. Het zijn allebei gehele getallen. Is de zet niet toegestaan, print dan `Try again` en laat dezelfde speler het nog eens proberen.

  Als het spel is afgelopen, print je de drie rijen, elk met `print(row)`. Print daarna `X wins`, `O wins` of `Draw` (gelijkspel).

  Print verder niets. Je vragen zet je tussen de haakjes van `input`.
hints:
  - Zet de twee vragen in een lus met `while not terminal(board)`.
  - Als `(i, j) in actions(board)` geldt, doe je de zet en bewaar je het nieuwe bord. Anders print je `Try again`.
  - Gebruik na de lus `for row in board` om de rijen te printen. Als `winner(board) is None` geldt, is het gelijkspel. Gebruik anders `print(winner(board), "wins")`.
mistakes:
  loses-board: Je spel houdt nooit op. Verandert het bord wel? Maak met `int` getallen van de rij en de kolom, en bewaar elk nieuw bord met `board = result(board, move)`. Stop als `terminal(board)` waar is.
  no-check: Bij een foute zet werpt `result` een exceptie op, en dan stopt je programma. Controleer eerst of de zet in `actions(board)` staat.
  none-wins: Na een gelijkspel geeft `winner` de waarde `None`, en dan zegt je programma dat None wint! Print in dat geval `Draw`.
original: d8ac9df0bc93b4cd
