title: Wygrywaj szybko, przegrywaj powoli
task: |
  Napisz funkcję `quickest(board)`. Tak jak `minimax`, ma zwracać najlepszy ruch albo `None`, jeśli gra się skończyła. Ale teraz liczy się czas.

  Gracz, który może wymusić wygraną, musi wygrać w jak najmniejszej liczbie ruchów. Gracz skazany na przegraną musi wytrzymać jak najdłużej. Załóż, że przeciwnik gra tak samo. Jeśli nadal kilka ruchów jest równie dobrych, może to być dowolny z nich.

  Plansze mają najwyżej pięć pustych komórek.
explanation: Jedna zmiana w ocenach dała graczowi oba te zwyczaje. Żeby z nim zagrać, skopiuj swoje funkcje do gry i wywołaj `quickest` w `computer_turn`.
hints:
  - Przeszukiwanie może zostać bez zmian. W nowej wersji `value` zmień to, ile warta jest plansza z zakończoną grą.
  - Po wczesnej wygranej zostaje więcej pustych komórek. Niech będzie warta więcej niż późna, zarówno dla O, jak i dla X.
  - Oceniaj planszę z zakończoną grą jako `utility(board) * (len(actions(board)) + 1)`. Po co jest to `+ 1`?
mistakes:
  plain-minimax: Twoje ruchy nigdy nie psują wyniku, ale powolna wygrana nadal dostaje tę samą ocenę co szybka. Niech ocena zależy od tego, kiedy gra się kończy.
  no-plus-one: Po wygranej w ostatniej komórce nie zostaje żadna pusta, więc oceniasz ją tak samo jak remis. Dodaj 1 przed mnożeniem.
  wins-at-once: Wykorzystujesz wygraną w jednym ruchu i to dobry początek. Ale gracz, który przegrywa, powinien też bronić się jak najdłużej.
phrases:
  a win for {mark} in {turns} moves: wygrana gracza {mark} w {turns} ruchach
  That leads to {ending(yours, board)}, but `{expected}` leads to {ending(best, board)}.: Wynik tego ruchu to {ending(yours, board)}, a wynik ruchu `{expected}` to {ending(best, board)}.
  a draw: remis
  a win for {mark} at once: natychmiastowa wygrana gracza {mark}
  The game is over, so return `None`.: Gra się skończyła, więc zwróć `None`.
  The game is not over, so return a move.: Gra jeszcze trwa, więc zwróć ruch.
  Return a move, as a tuple `(i, j)`.: Zwróć ruch jako krotkę `(i, j)`.
  That is not one of the empty cells.: To nie jest żadna z pustych komórek.
original: 183fafaba5a66c0d
