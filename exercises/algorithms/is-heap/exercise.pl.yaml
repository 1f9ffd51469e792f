title: Czy to kopiec?
task: Napisz funkcję `is_heap(items)`. Ma zwracać `True`, jeśli żaden element listy nie jest mniejszy od swojego rodzica, a w przeciwnym razie `False`. Dziecko może być równe rodzicowi, a pusta lista jest kopcem. Nie zmieniaj listy.
explanation: Każda posortowana lista jest kopcem, ale większość kopców nie jest posortowana. To dzięki luźniejszej zasadzie kopiec da się szybko utrzymywać w porządku.
hints:
  - Niektóre elementy mają dwoje dzieci, inne jedno, a jeszcze inne żadnego. Ale wszystkie poza korzeniem mają dokładnie jednego rodzica.
  - Rodzic indeksu `i` leży pod `(i - 1) // 2`. Który indeks trzeba pominąć?
  - Przejdź pętlą po `range(1, len(items))`. Zwróć `False`, jeśli element jest mniejszy od rodzica, a po pętli zwróć `True`.
mistakes:
  sorted-only: Kopiec nie musi być posortowany. Porównuj każdy element z rodzicem, a nie z sąsiadem.
  wrong-parent: Rodzic indeksu `i` leży pod `(i - 1) // 2`. Przy `i // 2` indeks 2 dostaje złego rodzica.
  no-ties: Dziecko może być równe rodzicowi. Zasadę łamie tylko mniejsze dziecko.
  root-too: Korzeń nie ma rodzica. Dla indeksu 0 wzór daje -1, czyli ostatni element. Zacznij od 1.
original: 0dc2f835f4d9e937
