title: Doe een zet
task: |
  Schrijf `result(board, move)`. De functie geeft een nieuw bord terug, met op `move` het teken van de speler die aan zet is. Het oude bord mag niet veranderen, en mag geen enkele rij delen met het nieuwe.

  Controleer de zet zelf, en werp met `raise` een exceptie op als het vakje bezet is of buiten het bord ligt. Negatieve getallen liggen buiten het bord.

  Je mag `copy_board`, `player` en `actions` gebruiken.
hints:
  - Er zijn drie taken. Controleer de zet, kopieer het bord en schrijf in de kopie.
  - Je hebt al een functie die een lijst van alle toegestane zetten maakt. Alles wat daar niet in staat (`not in`), is een foute zet.
  - Pak na de controle de zet uit met `i, j = move`, en maak `new_board = copy_board(board)`. Schrijf `player(board)` in het vakje van dat bord, en geef het bord terug.
mistakes:
  changes-board: Je teken komt ook op het oude bord terecht. `=` en `board.copy()` maken geen van beide nieuwe rijen, dus gebruik `copy_board(board)`.
  no-copy: Je zet verandert het oude bord. Schrijf in plaats daarvan in `copy_board(board)`. Vergeet daarna niet om foute zetten te weigeren.
  negative: Een negatieve index glipt erdoor, omdat Python dan vanaf het einde telt. Controleer of de zet in `actions(board)` staat.
  overwrites: Bij jouw functie kan een speler een vakje pakken waar al een teken staat. Werp ook daarvoor een exceptie op.
  no-check: Je functie accepteert bezette vakjes en negatieve indexen. Controleer de zet eerst, en gebruik `raise` als die niet is toegestaan.
  always-x: Je schrijft altijd een X. Vraag aan `player(board)` welk teken het moet zijn.
original: c3b7aa2bc3760ef6
