title: Napisz reguły
task: |
  Napisz funkcję `update(status, secret, guess)`. Ma zwracać następny stan: krotkę z nowym statusem i tym samym sekretem.

  | Wywołanie | Zwraca |
  |---|---|
  | `update(None, 5, 7)` | `("lower", 5)` |
  | `update(None, 5, 3)` | `("higher", 5)` |
  | `update(None, 5, 5)` | `("win", 5)` |
  | `update(None, 5, None)` | `("end", 5)` |

  Strzałem może być dowolna liczba całkowita albo `None`. Stary status nie ma znaczenia.
explanation: W twojej funkcji nie ma ani `input`, ani `print`. Dlatego dało się ją wypróbować tyle razy w mgnieniu oka i nikt nie musiał nic wpisywać.
hints:
  - Możliwe są cztery wyniki, więc potrzebujesz czterech gałęzi. Każda ustala nowy status.
  - Najpierw sprawdź `guess is None`. Python nie umie powiedzieć, czy `None` jest mniejsze od liczby.
  - Zacznij od `if guess is None:` i ustaw `status = "end"`. Dla `"lower"` użyj `elif secret < guess:` i dopisz dwie pozostałe gałęzie. Zakończ linią `return status, secret`.
mistakes:
  backwards: Twoje wskazówki są na odwrót. `"lower"` znaczy, że sekret jest mniejszy niż strzał.
  status-only: Zwracasz tylko status. Zwróć cały stan, tak jak w `return status, secret`.
  none-too-late: Porównujesz strzał z sekretem, gdy strzałem wciąż może być `None`. Na samym początku sprawdź `guess is None`.
  zero-quits: Strzał 0 kończy twoją grę. `not guess` jest prawdą i dla 0, i dla `None`, więc sprawdzaj `guess is None`.
original: 00db7fcc768e2377
