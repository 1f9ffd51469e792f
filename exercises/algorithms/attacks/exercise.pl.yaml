title: Czy dosięgnie?
task: Dwa hetmany stoją na różnych polach planszy, która poza tym jest pusta. Każde pole to krotka `(row, column)`, czyli wiersz i kolumna. Napisz funkcję `attacks(one, other)`. Ma zwracać `True`, jeśli hetmany mają wspólny wiersz, kolumnę lub przekątną, a w przeciwnym razie `False`.
explanation: Funkcja `is_safe` z tej strony nie musi sprawdzać wiersza, bo `solve` stawia w każdym tylko jednego hetmana.
hints:
  - Oblicz, o ile wierszy i o ile kolumn są od siebie oddalone.
  - Na przekątnej idziesz w bok dokładnie tak daleko jak w górę lub w dół. `abs` usuwa minus.
  - Weź `abs` z obu różnic. Hetmany się atakują, jeśli któraś różnica wynosi 0 albo jeśli obie są równe.
mistakes:
  one-diagonal: Wykrywasz jedną przekątną, ale drugiej nie. Użyj `abs` dla obu różnic.
  rook: Tak atakuje wieża. Hetman ma jeszcze przekątne.
  no-rows: Hetmany w tym samym wierszu też się atakują.
original: a84f2c36da7110d7
