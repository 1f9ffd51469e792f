title: Zajrzyj do jednego kubełka
task: |
  Napisz funkcję `has_word(buckets, word)`. Ma zwracać `True`, jeśli słowo jest w tym kubełku, w którym powinno być, a w przeciwnym razie `False`. Zajrzyj tylko do tego kubełka i niczego nie zmieniaj.

  Możesz wywoływać `hash_of` bez pisania jej od nowa. Jest co najmniej jeden kubełek, ale nie musi ich być pięć.
explanation: Gdy kubełków jest dość dużo, w każdym leży tylko słowo lub dwa. Dlatego szukanie wśród miliona słów trwa niewiele dłużej niż wśród dziesięciu.
hints:
  - Wykonaj to samo obliczenie, które posłużyło do schowania słowa.
  - Hasz może być o wiele większy niż ostatni indeks. Weź resztę z dzielenia go przez liczbę kubełków.
  - Miejsce to `hash_of(word) % len(buckets)`. Sprawdź przez `in`, czy `word` jest w tym kubełku, i zwróć wynik.
mistakes:
  every-bucket: Przeszukujesz wszystkie kubełki, więc znajdujesz słowo podrzucone do niewłaściwego. Niech hasz wybierze jeden kubełek.
  always-five: Kubełków nie musi być pięć. Dziel przez `len(buckets)`.
  any-word: Do tego kubełka mogło trafić inne słowo. Sprawdź, czy jest tam właśnie to.
original: 44eb33aa4d173683
