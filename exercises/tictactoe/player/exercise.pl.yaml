title: Kto ma ruch?
task: |
  Napisz funkcję `player(board)`. Ma zwracać `"X"` albo `"O"`: gracza, który ma teraz ruch. Zaczyna X.

  Możesz użyć `count_marks(board, mark)` bez definiowania tej funkcji. Nigdy nie dostaniesz zakończonej partii.
hints:
  - Policz krzyżyki i policz kółka.
  - X zaczyna, więc ma tyle samo znaków co O albo o jeden więcej. Czyja kolej w każdej z tych sytuacji?
  - Jeśli `count_marks(board, "X")` równa się `count_marks(board, "O")`, zwróć `"X"`. W przeciwnym razie zwróć `"O"`.
mistakes:
  backwards: Gracze są u ciebie na odwrót. Gdy znaków jest po równo, jak na pustej planszy, ruch ma X.
  always-o: Twoja funkcja zawsze podaje O. X nigdy nie ma mniej znaków niż O, więc sprawdzaj, czy liczby są równe.
  zero: Zwracasz cyfrę zero, `"0"`. Gracz to wielka litera, `"O"`.
original: 294d474ae1403867
