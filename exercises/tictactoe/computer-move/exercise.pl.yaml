title: Twój własny przeciwnik
task: |
  Napisz funkcję `computer_move(board)`. Dostaje niezakończoną partię i ma zwracać ruch gracza, na którego przyszła kolej.

  1. Jeśli jakiś ruch od razu wygrywa, zagraj go.
  2. Jeśli nie, a drugi gracz ma dokładnie jedną komórkę, która dałaby mu wygraną, zablokuj ją.
  3. W pozostałych sytuacjach dobra jest każda pusta komórka. Ta część zależy od ciebie!

  Gdy funkcja przejdzie sprawdzenie, naciśnij **Zagraj z moją funkcją** i spróbuj ją pokonać. Potem naucz ją bronić się przed twoją sztuczką. Czy zdołasz sprawić, że będzie nie do pokonania?
explanation: Żeby pokonać tego gracza, stwórz jednym ruchem dwie groźby. To tak zwane widełki. Czy może się nauczyć robić widełki i przewidywać twoje?
hints:
  - Wypróbuj na kopii każdy ruch z `actions(board)` i zapytaj `winner` o tę kopię.
  - Żeby znaleźć groźbę, postaw na kopii znak drugiego gracza zamiast swojego. Jeśli to wygrywa, właśnie tę komórkę trzeba zablokować.
  - Napisz funkcję pomocniczą `winning_move(board, mark)`, która zwraca ruch albo `None`. Wywołaj ją najpierw dla siebie, a potem dla drugiego gracza.
mistakes:
  never-blocks: Twój gracz wykorzystuje okazje do wygranej, ale nigdy się nie broni. W każdej pustej komórce wypróbuj też znak drugiego gracza.
  blocks-first: Twój gracz blokuje, choć mógłby wygrać. Wygrana kończy grę, więc najpierw wypróbuj własny znak.
  first-found: Twój gracz bierze pierwszą wygraną albo blokadę, na jaką trafi. Poszukaj wygranej we wszystkich komórkach, zanim zaczniesz szukać groźby.
  no-fallback: Gdy nie ma czym wygrać ani czego blokować, twoja funkcja zwraca `None`. A i tak musi wybrać pustą komórkę.
phrases:
  A move is a tuple, such as `(0, 2)`.: Ruch to krotka, na przykład `(0, 2)`.
  That is not an empty cell of the board.: To nie jest pusta komórka planszy.
  "{me} could win at `{best[0]}`.": Gracz {me} mógł wygrać ruchem `{best[0]}`.
  That lets {other} win at `{best[0]}`.: To pozwala graczowi {other} wygrać ruchem `{best[0]}`.
original: 5ac9e937173abcdf
