title: Gdzie wyląduje?
task: Ostatnia linia programu to `place("X", (2, 1))`. Kliknij komórkę, w której zapisze znak.
explanation: "`i` to 2, czyli dolny wiersz. `j` to 1, czyli środkowa kolumna. Poprzednie wywołanie nic nie zapisało, bo środek był zajęty."
hints:
  - Rozpakowanie przypisuje pierwszą liczbę do `i`, a drugą do `j`.
  - "`i` to wiersz, a `j` to kolumna. Jedno i drugie liczymy od 0."
wrong:
  1, 2: To wiersz 1, kolumna 2. W ruchu najpierw podajemy wiersz.
  1, 0: Liczysz od 1. Górny wiersz ma numer 0 i lewa kolumna też ma numer 0.
original: 5f356b9477ebaa2f
