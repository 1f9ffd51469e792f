title: Dwie siedemnastki
task: Liczba 17 jest na liście dwa razy. Ile wyniesie `place`?
explanation: Wyszukiwanie kończy się na pierwszym trafieniu, po czterech sprawdzeniach. Drugiej liczby 17 w ogóle nie widzi.
hints:
  - "`return` od razu kończy funkcję, nawet w środku pętli. Indeksy liczymy od 0."
wrong:
  "5": Wyszukiwanie nie dochodzi tak daleko. Zwraca wynik przy pierwszym trafieniu.
  "4": Pierwsza liczba 17 to czwarty element, ale indeksy liczymy od 0.
  "17": Funkcja zwraca `i`, czyli indeks, a nie element.
original: 3c3604bc9539090e
