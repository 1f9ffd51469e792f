title: Wygrana albo pełna plansza
task: |
  Napisz funkcję `terminal(board)`. Ma zwracać `True`, jeśli ktoś wygrał albo plansza jest pełna. W przeciwnym razie ma zwracać `False`.

  Możesz użyć `winner` i pozostałych swoich funkcji.
hints:
  - Zajmij się oboma zakończeniami po kolei. Zacznij od `winner(board)`.
  - Jeśli nikt nie wygrał, wystarczy jedna pusta komórka, żeby gra trwała dalej.
  - Zwróć `True`, jeśli jest zwycięzca. Potem zwróć `False`, jeśli dla któregoś wiersza zachodzi `None in row`. Za tą pętlą zwróć `True`.
mistakes:
  only-full: Można wygrać, gdy są jeszcze puste komórki. Najpierw zapytaj `winner(board)`.
  only-won: Twoja funkcja przegapia remis. Pełna plansza kończy grę, nawet jeśli nikt nie wygrał.
  asks-the-board: Według twojej funkcji każda gra jest skończona. Jeśli masz w kodzie `None in board`, to patrzy ono na wiersze, a nie na komórki. Zapytaj każdy wiersz.
  top-row: Jeden pełny wiersz to jeszcze nie pełna plansza. Zwróć `True` dopiero wtedy, gdy pętla obejrzy wszystkie trzy.
  no-false: Gdy gra trwa dalej, twoja funkcja zwraca `None`. Potrzebne jest `return False`.
original: 7bb9d08c902321e1
