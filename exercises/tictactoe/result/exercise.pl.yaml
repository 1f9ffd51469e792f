title: Wykonaj ruch
task: |
  Napisz funkcję `result(board, move)`. Ma zwracać nową planszę, na której w komórce `move` stoi znak gracza mającego ruch. Stara plansza nie może się zmienić ani mieć z nową żadnego wspólnego wiersza.

  Samodzielnie sprawdź ruch i zgłoś wyjątek przez `raise`, jeśli komórka jest zajęta albo leży poza planszą. Liczby ujemne są poza planszą.

  Możesz użyć `copy_board`, `player` i `actions`.
hints:
  - Do zrobienia są trzy rzeczy. Sprawdź ruch, skopiuj planszę i postaw znak na kopii.
  - Masz już funkcję, która podaje listę wszystkich dozwolonych ruchów. Każdy ruch, którego na niej nie ma (`not in`), jest zły.
  - Po sprawdzeniu rozpakuj `i, j = move` i utwórz `new_board = copy_board(board)`. Wpisz `player(board)` do właściwej komórki nowej planszy i zwróć tę planszę.
mistakes:
  changes-board: Twój znak trafia też na starą planszę. Ani `=`, ani `board.copy()` nie tworzy nowych wierszy, więc użyj `copy_board(board)`.
  no-copy: Twój ruch zmienia starą planszę. Stawiaj znak na kopii z `copy_board(board)`. Potem pamiętaj o odrzucaniu złych ruchów.
  negative: Ujemny indeks się prześlizguje, bo Python liczy go od końca. Sprawdź, czy ruch jest w `actions(board)`.
  overwrites: Twoja funkcja pozwala zająć komórkę, w której już stoi znak. Wtedy też zgłoś wyjątek.
  no-check: Twoja funkcja przyjmuje zajęte komórki i ujemne indeksy. Najpierw sprawdź ruch i użyj `raise`, jeśli jest niedozwolony.
  always-x: Zawsze stawiasz X. Zapytaj `player(board)`, czyj to ma być znak.
original: c3b7aa2bc3760ef6
