title: Kopieer een bord
task: |
  Vul de gaten in, zodat `copy_board(board)` een diepe kopie teruggeeft. De functie begint met een ondiepe kopie, en vervangt dan elke gedeelde rij door een nieuwe.

  In latere opdrachten kun je deze functie gebruiken.
hints:
  - Na de eerste regel delen de twee borden al hun rijen. Hoeveel rijen moet je vervangen?
  - Rij `i` van het oude bord is `board[i]`. Dat is een lijst, dus je kunt die kopiëren zoals elke andere.
  - Zet `board[i].copy()` in de lus, en geef het nieuwe bord terug.
mistakes:
  same-rows: Je kopie deelt nog een rij met het oude bord. Alle drie de rijen hebben een eigen `.copy()` nodig, en je moet `new_board` teruggeven.
  whole-board: Je zet een kopie van het hele bord waar één rij hoort. Kies de rij met `[i]` voordat je kopieert.
  first-row: Elke rij van je kopie ziet eruit als de bovenste rij. Gebruik `i`, zodat elke ronde van de lus een andere kopieert.
original: 3bb8b0bdcad55379
