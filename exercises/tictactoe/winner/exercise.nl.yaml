title: Wie heeft er gewonnen?
task: |
  Schrijf `winner(board)`. De functie geeft `"X"` of `"O"` terug als die speler er drie op een lijn heeft. Anders geeft ze `None` terug.

  Je mag `LINES` gebruiken zonder die te definiëren.
hints:
  - Loop met een lus door `LINES`, en haal van elke lijn de drie tekens op.
  - Drie lege vakjes zijn ook gelijk, maar daarmee win je niet. Zoek verder als je die tegenkomt.
  - Geef het teken terug als het vakje niet leeg is (`is not None`) en ze alle drie gelijk zijn. Geef `None` pas na de lus terug.
mistakes:
  empty-line: Drie lege vakjes zijn allemaal gelijk, dus je functie stopt daar en mist een echte winst. Controleer het teken met `is not None`.
  forgets: Je functie vindt de winst, maar een lege lijn wist die daarna weer uit. Sla lijnen met `None` over, of geef het antwoord terug zodra je een winnende lijn vindt.
  gives-up: Je functie geeft het na de bovenste rij al op. Je kunt pas `None` zeggen als de lus alle acht de lijnen heeft geprobeerd.
  no-diagonals: Rijen en kolommen werken. Controleer nu ook de twee diagonalen.
  only-x: Je functie ziet het wel als X wint, maar niet als O wint. Geef het teken terug waarmee de lijn gevuld is, welk dat ook is.
original: 260165bdd06e28d1
