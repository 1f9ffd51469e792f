title: Ile jaskiń?
task: |
  Skały zasypały część tuneli. Napisz funkcję `count_caves(rooms)`, gdzie `rooms` podaje sąsiadów każdej komnaty. Funkcja zwraca liczbę osobnych jaskiń. Dwie komnaty są w tej samej jaskini, jeśli da się przejść z jednej do drugiej.

  Każdy tunel prowadzi w obie strony. Komnata bez tuneli jest osobną jaskinią. Nie zmieniaj `rooms`.
explanation: Nadają się tu oba rodzaje przeszukiwania, bo kolejność nie ma znaczenia. Na siatce jest to zalewanie obszaru znane z Domina.
hints:
  - Jedno przeszukiwanie z danej komnaty znajduje całą jej jaskinię i nic więcej.
  - Przejdź po wszystkich komnatach. Jeśli któraś nie była jeszcze odwiedzona, musi leżeć w nowej jaskini.
  - Skopiuj `explore` z tej strony i zdefiniuj ją wewnątrz swojej funkcji. Dla każdej komnaty, której nie ma w `seen`, dodaj 1 do licznika i zacznij z niej przeszukiwanie.
mistakes:
  one-step: Zaznaczasz sąsiadów komnaty, ale ich sąsiadów już nie. Przeszukuj dalej, aż odwiedzisz całą jaskinię.
  every-room: Liczysz każdą komnatę. Licz tylko te, do których nie dotarło żadne wcześniejsze przeszukiwanie.
  skips-lonely: Komnata bez tuneli też liczy się jako jaskinia.
original: d065adca23ed2adf
