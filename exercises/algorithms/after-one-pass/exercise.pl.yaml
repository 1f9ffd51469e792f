title: Po jednym przejściu
task: Na początku karty to `[5, 2, 8, 1, 6, 3]`. Jak wygląda lista po pierwszym przejściu?
explanation: Karta 5 przesuwa się, aż spotka 8. Potem 8 wygrywa każde porównanie i ląduje na końcu.
hints:
  - Najpierw zamieniają się 5 i 2. Potem karta 5 jest porównywana z 8. Co dzieje się dalej?
wrong:
  "[1, 2, 3, 5, 6, 8]": Na to trzeba kilku przejść. W jednym przejściu karta może się przesunąć w stronę początku tylko o jedno miejsce.
  "[2, 5, 8, 1, 6, 3]": Tak jest po pierwszej zamianie. Przejście trwa aż do końca listy.
  "[2, 5, 1, 8, 3, 6]": Pary na siebie zachodzą. Gdy karta 8 zamieni się z 1, jest porównywana z 6.
original: 69e177c349bbe23e
