title: Alchemia
summary: "Mieszaj substancje, żeby odkrywać nowe: najpierw z macierzą przepisów, a potem ze słownikiem."
glossary:
  method: Funkcja, która należy do wartości i którą wywołuje się po kropce, na przykład `elements.index("fire")`.
  f-string: Napis z literą `f` przed otwierającym cudzysłowem. Python zastępuje w nim każde `{...}` wartością tego, co jest w środku.
  matrix: Tabela wartości ułożonych w wiersze i kolumny. Komórkę znajdujesz po numerze wiersza i numerze kolumny.
  symmetric: Taka sama po zamianie wierszy z kolumnami. W macierzy symetrycznej `table[a][b]` zawsze równa się `table[b][a]`.
  dictionary: Kolekcja, która przechowuje każdą wartość pod kluczem, żeby można ją było po nim odszukać. `{}` to pusty słownik.
  key: To, po czym odszukujesz wartość w słowniku. Może to być napis, liczba albo krotka, a każdy klucz występuje tylko raz.
  actor: "W Pygame Zero: obrazek, który ma swoje miejsce na ekranie. Jego `x` i `y` mówią, gdzie jest, a `image` to nazwa obrazka."
phrases:
  method: metoda
  f-string: f-string
  matrix: macierz
  symmetric: symetryczna
  dictionary: słownik
  key: klucz
  actor: aktor
original: 47ae1bb6ebdf2538
