title: Ile miejsca?
task: |
  Napisz funkcję `room(field, row, column, limit)`. Ma zwracać liczbę wolnych komórek, do których da się dotrzeć z podanej komórki, licząc razem z nią. Jeśli ta komórka nie jest wolna, wynikiem jest 0.

  Prawdziwa plansza jest duża, więc przerwij, gdy tylko naliczysz `limit` komórek, i zwróć `limit`.

  Gra nadal potrzebuje swojej planszy, więc nie zostawiaj na niej kropek. Prowadź listę komórek już widzianych. Możesz wywoływać `ahead`, `is_free` i `free_directions`.
hints:
  - Od razu zwróć 0, jeśli pierwsza komórka nie jest wolna. Dalej wzoruj się na programie z tej strony.
  - Zacznij od `seen = [(row, column)]`. Zamiast stawiać kropkę, dopisz komórkę do `seen`. Odkładaj sąsiada tylko wtedy, gdy spełnia warunek `not in seen`.
  - Użyj pętli `while len(to_visit) > 0 and count < limit:`. Dodawaj jeden do `count` za każdą zdjętą komórkę, a na końcu zwróć ten licznik.
mistakes:
  leaves-dots: Twoje kropki zostają na planszy, gdzie blokowałyby obu graczy. Zapamiętuj komórki na liście albo zaznaczaj je na kopiach wszystkich wierszy.
  no-limit: Liczysz dalej niż do `limit`. Przerwij pętlę, gdy licznik tam dojdzie, bo inaczej gra będzie się wlec.
  blocked-start: Jeśli pierwsza komórka jest zajęta albo leży poza planszą, miejsca nie ma wcale. Sprawdź ją, zanim zaczniesz.
  counts-twice: Niektóre komórki są liczone dwa razy. Dodawaj każdą komórkę do `seen`, gdy ją odkładasz, a pierwszą umieść tam na początku.
  start-unseen: Pierwsza komórka jest liczona dwa razy, bo sąsiad znajduje ją ponownie. Umieść ją w `seen` na początku.
original: f7fb8de53fd543c6
