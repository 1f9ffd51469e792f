title: Dozwolone ruchy
task: |
  Napisz funkcję `actions(board)`. Ma zwracać wszystkie puste komórki, każdą jako krotkę `(i, j)`.

  Może to być lista, a kolejność nie ma znaczenia. Nigdy nie dostaniesz zakończonej partii.
hints:
  - Odwiedź każdą komórkę dwiema pętlami i zbierz te, o które ci chodzi.
  - Komórka jest pusta, jeśli `board[i][j] is None`. Zbieraj jej położenie, a nie zawartość.
  - Wewnątrz `if` napisz `moves.append((i, j))`. Zwróć `moves`, gdy obie pętle się skończą.
mistakes:
  swapped: W twoich ruchach kolumna jest pierwsza. Ruch to `(row, column)`, czyli wiersz i kolumna, w tej samej kolejności co w `board[i][j]`.
  lists: Położenia się zgadzają, ale każde jest listą. Ruch to krotka, w nawiasach okrągłych, jak w `append((i, j))`.
  top-row: Znajdujesz tylko ruchy z górnego wiersza. Przesuń `return` w lewo, poza obie pętle.
  contents: Zbierasz zawartość komórek, a to zawsze `None`. Zbieraj ich położenie, `(i, j)`.
  single-brackets: "Sprawdź nawiasy. Komórka potrzebuje dwóch par kwadratowych: `board[i][j]`. Dodanie ruchu wymaga dwóch par okrągłych, `append((i, j))`, bo `append` przyjmuje jeden element."
original: a3c6c4d4236497ef
