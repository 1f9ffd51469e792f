title: Na obu listach
task: |
  Każdy z dwóch graczy ma posortowaną listę numerów kart, bez powtórzeń. Napisz funkcję `in_both(left, right)`. Ma zwracać nową posortowaną listę liczb, które są na obu listach, a samych list nie zmieniać.

  `in_both([1, 4, 6, 9], [2, 4, 9])` to `[4, 9]`. Czy umiesz to zrobić tak jak `merge`, z jednym palcem na każdej liście?
explanation: Z dwoma palcami przechodzisz każdą listę tylko raz. Warunek `card in right` też działa, ale dla każdej karty zaczyna nowe wyszukiwanie liniowe.
hints:
  - Zacznij od `i` oraz `j` równych 0. Jeśli obie karty są równe, masz jedną z szukanych.
  - Jeśli się różnią, mniejszej nie może być w reszcie drugiej listy. Przejdź za nią.
  - Powtarzaj, dopóki oba palce są na kartach. Przy równych kartach dopisz kartę i przesuń oba palce. W przeciwnym razie przesuń tylko palec z mniejszej karty.
mistakes:
  same-index: Porównujesz tylko karty pod tym samym indeksem. Liczba może leżeć na obu listach w różnych miejscach.
  keeps-the-rest: Gdy jedna lista się skończy, reszta drugiej nie może być na obu. Pomiń ją.
  wrong-finger: Przechodzisz za większą kartę, a jej para może się jeszcze pojawić. Przechodź za mniejszą.
original: 32dcf7585dde0311
