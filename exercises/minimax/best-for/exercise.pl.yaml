title: Najlepsze dla każdego gracza
task: |
  Napisz funkcję `best_for(mark, values)`. `mark` to `"X"` albo `"O"`, a `values` to lista z co najmniej jedną liczbą. Zwróć wartość, którą wybrałby ten gracz. Nie zmieniaj listy.

  To pierwsza część twojego komputerowego gracza.
hints:
  - Który gracz lubi duże wartości, a który małe?
  - Sprawdź `mark` za pomocą `if`. Pętla nie jest potrzebna.
  - Jeśli `mark` to `"X"`, zwróć `max(values)`. W przeciwnym razie zwróć najmniejszą wartość.
mistakes:
  always-max: Wybierasz największą wartość dla obu graczy. Ale 1 oznacza, że wygrywa X, więc O chce najmniejszej.
  swapped: Twoi gracze starają się przegrać! X chce największej wartości, a O najmniejszej.
  starts-at-zero: Twoja najlepsza wartość na początku wynosi 0, nawet gdy 0 nie ma do wyboru. Czasem każdy ruch przegrywa. Zacznij od pierwszego elementu albo użyj `max` i `min`.
original: 88b2c4291bf82051
