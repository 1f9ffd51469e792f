title: Sprytniejszy gracz
task: |
  Napisz funkcję `clever(field, row, column, direction)`. Twój gracz jest w podanej komórce i dotąd jechał w kierunku `direction`. Zwróć kierunek, w którym z następnej komórki jest najwięcej miejsca. Mierz je funkcją `room`, a jako limitu użyj `ENOUGH`, czyli 50. Jeśli żadna droga nie jest wolna, zwróć dowolny kierunek.

  Gdy miejsca jest po równo, wybór należy do ciebie, i właśnie tak wygrywa się mecze. Możesz jechać prosto, trzymać się ścian albo polować na rywala. Głowa każdego gracza to na planszy `"O"`.
explanation: Ten gracz nigdy nie wybiera małego ślepego zaułka, ale wciąż da się go ogrodzić. Chcesz trudniejszego wyzwania? Patrz też, ile miejsca ma rywal, i gdy wychodzi po równo, wybieraj ruch, który mu to miejsce zmniejsza.
hints:
  - Wypróbuj wszystkie cztery kierunki. Dla każdego znajdź następną komórkę funkcją `ahead` i mierz od niej.
  - "Miej dwie zmienne: jedną na najlepszy dotąd kierunek i jedną na to, ile było w nim miejsca."
  - Zacznij od `most = 0`. Gdy `room(field, r, c, ENOUGH)` jest większe niż `most`, zaktualizuj obie zmienne. Za pętlą zwróć najlepszy kierunek.
mistakes:
  own-cell: Mierzysz od komórki samego gracza. Ona nigdy nie jest wolna, więc każdy kierunek dostaje 0. Mierz od następnej komórki.
  forgets-most: Zawsze wygrywa ostatni wolny kierunek. Gdy znajdziesz więcej miejsca, zapamiętaj nie tylko kierunek, ale i to, ile tego miejsca jest.
  returns-room: Zwracasz ilość miejsca. Gra potrzebuje kierunku, który do niego prowadzi.
  first-free: Wybierasz pierwszy wolny kierunek, nawet gdy to ślepy zaułek. Porównaj, ile miejsca jest w każdym z czterech kierunków.
  looks-late: Jedziesz prosto, kiedy tylko się da, nawet w ślepy zaułek. Mierz miejsce przy każdym ruchu.
phrases:
  The room that way is {yours}, but in direction {expected} it is {most}.: Ilość miejsca w tę stronę to {yours}, a w kierunku {expected} wynosi {most}.
  A direction is 0, 1, 2 or 3.: Kierunek to 0, 1, 2 albo 3.
original: 197e0f00d9c8c1cb
