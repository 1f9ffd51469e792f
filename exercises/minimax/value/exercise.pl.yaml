title: Wartość planszy
task: |
  Napisz funkcję `value(board)`. Ma zwracać 1, 0 albo -1: wynik gry, gdy obaj gracze grają bezbłędnie. Musi działać niezależnie od tego, kto ma ruch, a także dla plansz z zakończoną grą.

  Możesz używać `player`, `actions`, `result`, `terminal`, `utility` i swojej `best_for`.
hints:
  - Zacznij od `x_turn`. Przypadek bazowy zostaje bez zmian.
  - Zrób listę z wynikiem `value` dla każdej planszy potomnej. `player(board)` powie ci, kto z niej wybiera.
  - Dla każdego ruchu dopisz do listy `value(result(board, move))`. Po pętli zwróć `best_for(player(board), values)`.
mistakes:
  no-base-case: Twoje przeszukiwanie nie ma przypadku bazowego, więc gra dalej, aż zabraknie ruchów do wyboru. Jeśli `terminal(board)`, zwróć `utility(board)`.
  always-max: W każdej turze bierzesz największą wartość, jakby O pomagał graczowi X. Zapytaj `player(board)`, kto wybiera.
  first-move-only: Zwracasz wynik po sprawdzeniu jednego ruchu. Zbierz wartości wszystkich ruchów i wybierz po pętli.
  one-move-ahead: Widzisz wygraną w jednym ruchu, ale nic dalej. Oceniaj każdą planszę potomną funkcją `value`, bo `utility` rozumie tylko plansze z zakończoną grą. I nie zaczynaj od najlepszej wartości równej 0, bo każdy ruch może przegrywać.
original: 360032d80a4c2f6e
