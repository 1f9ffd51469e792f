title: Która kostka?
task: |
  Napisz funkcję `tile(previous, current)`. Ma zwracać znak, który trzeba postawić, gdy gracz wjeżdża do komórki w kierunku `previous`, a wyjeżdża w kierunku `current`.

  Możesz korzystać z `LAYING`. Przy zawracaniu możesz zwrócić cokolwiek.
hints:
  - Nie potrzebujesz żadnego `if`. Zamień dwa kierunki na jedną liczbę.
  - Każda wartość `previous` ma swój wiersz czterech znaków, a `current` odlicza miejsca w tym wierszu.
  - Oblicz `code = previous * 4 + current`. Potem zwróć znak z `LAYING` spod tego indeksu.
mistakes:
  added: Gdy dodajesz kierunki, różne skręty dostają ten sam kod. Zarówno 0 + 2, jak i 1 + 1 daje 2. Najpierw pomnóż `previous` przez 4.
  code-only: To dopiero kod. Użyj go jako indeksu w `LAYING`, żeby dostać znak.
  times-three: Numery kierunków kończą się na 3, ale kierunki są cztery. Każdy wiersz tablicy ma długość 4.
  no-corners: Proste odcinki działają, ale na zakręcie potrzebny jest ukośnik. Ukośniki też są w tablicy.
original: 0ca2225d41afb50f
