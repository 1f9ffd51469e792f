title: Czy tu wolne?
task: |
  Napisz funkcję `is_free(field, row, column)`. Ma zwracać `True`, jeśli ta komórka leży na planszy i jest w niej spacja, `" "`. W przeciwnym razie ma zwracać `False`.

  Plansza może mieć dowolny rozmiar. Uważaj: Pythonowi indeks -1 nie przeszkadza, ale twojemu graczowi powinien.
hints:
  - Sprawdź, czy komórka leży na planszy, zanim spróbujesz ją odczytać.
  - Wierszy jest `len(field)`, a kolumn `len(field[0])`. Ostatni wiersz i ostatnia kolumna mają numer o jeden mniejszy.
  - Zacznij od `if row < 0 or row >= len(field):` i zwróć `False`. To samo zrób dla kolumny. Potem porównaj komórkę z `" "`.
mistakes:
  negative: Ujemny indeks liczy od końca listy, więc twój gracz przenika przez górną i lewą ścianę. Wszystko poniżej 0 jest poza planszą.
  one-too-far: Indeks równy długości jest już poza planszą. Gdy wiersze są 3, ostatni ma numer 2.
  square: Plansza nie musi być kwadratowa. `len(field)` liczy wiersze, a `len(field[0])` liczy kolumny.
  no-edges: Odczytujesz komórkę, nie sprawdzając, czy leży na planszy. Najpierw sprawdź wiersz i kolumnę.
original: 2fcd664375c531e3
