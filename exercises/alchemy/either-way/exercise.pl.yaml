title: W obie strony
task: |
  Jest jeszcze jeden sposób na to, żeby kolejność nie miała znaczenia: zapisz każdy przepis **raz**, a przy szukaniu wypróbuj obie kolejności.

  Uzupełnij luki. `find_product` zwraca nazwę produktu albo `None`, jeśli żadna z kolejności nie jest kluczem w `book`.
explanation: Ta księga jest o połowę mniejsza, ale czasem trzeba zajrzeć do niej dwa razy. Programiści często wybierają między oszczędzaniem miejsca a oszczędzaniem czasu.
hints:
  - Każde `if` sprawdza jakiś klucz, a linia pod nim odczytuje ten sam klucz.
  - Klucz to cała krotka dwóch nazw, w nawiasach okrągłych.
  - Pierwszy warunek to `(first, second) in book`. Do drugiego odczytu potrzeba `(second, first)`. Gdy nie ma przepisu, zwróć `None`.
mistakes:
  half-a-key: "`in` patrzy tylko na całe klucze, a pojedyncza nazwa nie jest kluczem. Zapytaj o całą krotkę."
  wrong-key: Znajdujesz odwrócony klucz, ale potem odczytujesz inny, którego nie ma. Odczytaj ten klucz, który sprawdzasz.
  list-key: Lista nie może być kluczem. Użyj nawiasów okrągłych, żeby utworzyć krotkę.
original: e1a84b5198fd9a3c
