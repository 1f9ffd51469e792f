title: Kto wygrał?
task: |
  Napisz funkcję `winner(board)`. Ma zwracać `"X"` albo `"O"`, jeśli ten gracz ma trzy znaki w jednej linii. W przeciwnym razie ma zwracać `None`.

  Możesz użyć `LINES` bez definiowania tej listy.
hints:
  - Przejdź pętlą po `LINES` i pobierz trzy znaki z każdej linii.
  - Trzy puste komórki też są równe, ale to nie wygrana. Gdy na nie trafisz, szukaj dalej.
  - Zwróć znak, jeśli spełnia warunek `is not None` i wszystkie trzy są równe. `None` zwróć dopiero za pętlą.
mistakes:
  empty-line: Trzy puste komórki są równe, więc twoja funkcja na nich kończy i przegapia prawdziwą wygraną. Sprawdź znak warunkiem `is not None`.
  forgets: Twoja funkcja znajduje wygraną, a potem pusta linia ją wymazuje. Pomijaj linie z samych `None` albo zwracaj wynik, gdy tylko znajdziesz wygraną.
  gives-up: Twoja funkcja poddaje się po górnym wierszu. `None` możesz zwrócić dopiero wtedy, gdy pętla sprawdzi wszystkie osiem linii.
  no-diagonals: Wiersze i kolumny działają. Teraz sprawdź jeszcze obie przekątne.
  only-x: Twoja funkcja zauważa wygrane gracza X, ale gracza O już nie. Zwróć ten znak, który wypełnia linię.
original: 260165bdd06e28d1
