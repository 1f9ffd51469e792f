title: Spisz ruchy
task: |
  Napisz funkcję `hanoi_moves(discs, source, target, spare)`. Tym razem słupki to nazwy. Funkcja zwraca najkrótszą listę ruchów, która przenosi wszystkie krążki z `source` na `target`. Każdy ruch to para: najpierw skąd, potem dokąd.

  `hanoi_moves(2, "A", "C", "B")` to `[("A", "B"), ("A", "C"), ("B", "C")]`. Gdy nie ma krążków, nie trzeba żadnych ruchów.
explanation: Każdy dodatkowy krążek podwaja liczbę ruchów i dodaje jeszcze jeden. Przy jednym ruchu na sekundę 64 krążki zajęłyby ponad 500 miliardów lat.
hints:
  - Wykonaj trzy kroki z tej strony. Każdy daje listę ruchów, a `+` łączy listy.
  - Przypadek bazowy zwraca `[]`. Środkowy krok to lista z jednym ruchem, `[(source, target)]`.
  - Na początku jest `hanoi_moves(discs - 1, source, spare, target)`. Na końcu jest `hanoi_moves(discs - 1, spare, target, source)`.
mistakes:
  same-pegs: Słupki muszą w każdym wywołaniu zamieniać się rolami. Mniejsze krążki najpierw idą na słupek pomocniczy, a później są z niego zabierane.
  left-on-spare: Mniejsze krążki zostają na słupku pomocniczym. Przenieś je jeszcze na największy.
  flat: "Na twojej liście są pojedyncze nazwy. Umieść każdy ruch w osobnej krotce, tak: `[(source, target)]`."
original: b5d5fa5fd421fbcb
