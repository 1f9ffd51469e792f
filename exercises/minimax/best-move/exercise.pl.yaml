title: Najlepszy ruch
task: |
  Napisz funkcję `minimax(board)`. Ma zwracać najlepszy ruch `(i, j)` dla gracza, na którego przyszła kolej. Jeśli kilka ruchów jest równie dobrych, może to być dowolny z nich. Jeśli gra się skończyła, zwróć `None`.

  Możesz używać reguł gry oraz `best_for` i `value`. Plansze, które dostaniesz, mają najwyżej sześć pustych komórek.
explanation: Udało ci się napisać gracza, który nie przegrywa. Naciśnij **Zagraj z moją funkcją** i spróbuj go pokonać.
hints:
  - Najpierw zajmij się planszą z zakończoną grą. Potem zacznij od `move_for_x` z tej strony.
  - Tylko jedna linia w `move_for_x` trzyma stronę gracza X. Która z twoich funkcji umie wybierać dla obu graczy?
  - Gdy obie listy są gotowe, napisz `best = best_for(player(board), values)`. Potem zwróć `moves[values.index(best)]`.
mistakes:
  always-x: Wybierasz największą wartość nawet wtedy, gdy ruch ma O, więc O gra na przegraną. Użyj `player(board)`, żeby sprawdzić, kto wybiera.
  returns-value: Zwracasz to, jak dobry jest najlepszy ruch. Zwróć sam ruch, z tego samego miejsca na liście ruchów.
  plays-on: Wybierasz ruchy nawet po końcu gry. Najpierw sprawdź `terminal(board)` i zwróć `None`.
  one-move-ahead: Oceniasz każdy ruch funkcją `utility`, więc widzisz wygraną w jednym ruchu, ale nie widzisz zagrożeń. Użyj `value`, która patrzy aż do końca gry.
phrases:
  That leads to {endings[yours]}, but `{expected}` leads to {endings[best]}.: Wynik tego ruchu to {endings[yours]}, a wynik ruchu `{expected}` to {endings[best]}.
  The game is over, so return `None`.: Gra się skończyła, więc zwróć `None`.
  The game is not over, so return a move.: Gra jeszcze trwa, więc zwróć ruch.
  Return a move, as a tuple `(i, j)`.: Zwróć ruch jako krotkę `(i, j)`.
  That is not one of the empty cells.: To nie jest żadna z pustych komórek.
  a draw: remis
  a win for X: wygrana gracza X
  a win for O: wygrana gracza O
original: 63fb5709c23dae32
