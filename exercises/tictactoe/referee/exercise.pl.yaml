title: Zostań sędzią
task: |
  Napisz grę w konsoli dla dwóch osób. Wszystkie siedem twoich funkcji jest gotowych do użycia.

  Przy każdym ruchu zapytaj o wiersz, a potem o kolumnę. Obie odpowiedzi będą liczbami całkowitymi. Jeśli ruch jest niedozwolony, wypisz `Try again` i daj temu samemu graczowi spróbować jeszcze raz.

  Gdy gra się skończy, wypisz trzy wiersze, każdy przez `print(row)`. Potem wypisz `X wins`, `O wins` albo `Draw` (remis).

  Nie wypisuj nic więcej. Pytania umieść w nawiasach `input`.
hints:
  - Włóż oba pytania do pętli `while not terminal(board)`.
  - Jeśli `(i, j) in actions(board)`, wykonaj ruch i zachowaj nową planszę. W przeciwnym razie wypisz `Try again`.
  - Za pętlą wypisz wiersze za pomocą `for row in board`. Jeśli `winner(board) is None`, jest remis. W przeciwnym razie użyj `print(winner(board), "wins")`.
mistakes:
  loses-board: Twoja gra nigdy się nie kończy. Czy plansza się zmienia? Zamień wiersz i kolumnę na liczby za pomocą `int` i zachowuj każdą nową planszę przez `board = result(board, move)`. Skończ, gdy `terminal(board)` jest prawdą.
  no-check: Przy złym ruchu `result` zgłasza wyjątek, a ten zatrzymuje twój program. Najpierw sprawdź, czy ruch jest w `actions(board)`.
  none-wins: Po remisie `winner` daje `None`, a twój program ogłasza, że wygrywa None! Zamiast tego wypisz `Draw`.
original: d8ac9df0bc93b4cd
