title: Przewróć jedną kostkę
task: |
  Gra przewraca szlak po trochu w każdej klatce, żeby można było popatrzeć. Napisz funkcję `topple_one(field, trail)`.

  Ma zdjąć jedną kostkę ze stosu `trail` i zapisać na planszy jej znak po przewróceniu. Potem ma zwrócić `(row, column)` tej kostki, żeby gra wiedziała, którą komórkę namalować.

  Jeśli szlak jest pusty, ma zwrócić `None`. Możesz korzystać z `FALLEN`.
hints:
  - Najpierw zajmij się pustym szlakiem. Dalej nie potrzebujesz pętli, wystarczy raz zdjąć ze stosu.
  - "Każdy element to krotka trzech wartości. Rozpakuj ją: `row, column, code = trail.pop()`."
  - Zapisz `FALLEN[code]` w `field[row][column]`, a potem zwróć `row, column`.
mistakes:
  underflow: Z pustego szlaku nie ma czego zdjąć. Sprawdź to najpierw i zwróć `None`.
  oldest-first: Zwracasz kostkę postawioną jako pierwszą, a nie jako ostatnią. Zdejmij tylko raz, bez pętli i z pustymi nawiasami.
  only-looks: Kostka wciąż jest na stosie, więc gra przewracałaby ją bez końca. Zdejmij ją przez `pop()`.
  still-standing: Kostka na planszy nadal stoi. Zapisz w komórce jej znak z `FALLEN`. W `LAYING` są kostki stojące.
original: f981e1e439011d58
