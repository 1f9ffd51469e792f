title: Ile tuneli?
task: |
  Napisz funkcję `hops(cave, start)`. Ma zwracać słownik, który dla każdej osiągalnej komnaty podaje najmniejszą liczbę tuneli od `start`. Sam start dostaje 0. Pomiń komnaty, do których nie da się dojść, i nie zmieniaj jaskini.

  Dla `{"A": ["B"], "B": ["A", "C"], "C": ["B"]}` i `"A"` wynik to `{"A": 0, "B": 1, "C": 2}`.
explanation: Gdy przeszukiwanie wszerz po raz pierwszy znajduje komnatę, przychodzi do niej najkrótszą trasą. Żadnej odległości nie trzeba więc potem zmieniać.
hints:
  - Zacznij od przeszukiwania z tej strony. Twój słownik może zastąpić `seen`.
  - Nowa sąsiednia komnata leży o jeden tunel dalej niż ta, z której ją znajdujesz.
  - "Zacznij od `distance = {start: 0}`. Gdy sąsiedniej komnaty tam nie ma, zapisz `distance[room] + 1` i dodaj ją do kolejki."
mistakes:
  stack: Najpierw bierzesz najnowszą komnatę, więc do niektórych możesz dojść okrężną drogą. Bierz najstarszą, przez `popleft`.
  counts-rooms: Twoja liczba rośnie z każdą odwiedzoną komnatą. Odległość sąsiedniej komnaty to odległość tej, z której ją znaleziono, plus 1.
  neighbours-only: Nie wychodzisz poza komnaty sąsiadujące ze startem. Dodawaj każdą nową komnatę do kolejki.
original: 4f34e7ccd2341e96
