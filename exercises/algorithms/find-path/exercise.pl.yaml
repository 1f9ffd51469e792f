title: "Wyzwanie: pokaż orkowi drogę"
task: |
  Napisz funkcję `find_path(terrain, start, goal)`. Ma zwracać najkrótszą ścieżkę jako listę kafelków, która zaczyna się od `start`, a kończy na `goal`. Jeśli kilka ścieżek jest równie krótkich, może to być dowolna z nich. Jeśli nie ma przejścia, funkcja zwraca `[]`.

  Oba kafelki to wolny teren i może to być ten sam kafelek. Możesz wywoływać `open_neighbours(terrain, tile)` bez pisania jej od nowa. Nie zmieniaj mapy.

  Gdy odpowiedź zostanie zaliczona, naciśnij **Zagraj z moją funkcją**.
explanation: "Kolejka, słownik i siatka: trzy rzeczy z wcześniejszych rozdziałów, a ork znajdzie cię teraz wszędzie."
hints:
  - Przeszukuj wszerz od celu i notuj w `came_from`, skąd został znaleziony każdy kafelek.
  - Gdy kolejka jest już pusta, po czym poznasz, czy przeszukiwanie dotarło do startu?
  - Jeśli w `came_from` nie ma `start`, zwróć `[]`. W przeciwnym razie zacznij od `[start]` i dodawaj `came_from` ostatniego kafelka, aż będzie nim cel.
mistakes:
  no-way: Gdy droga jest zagrodzona, jeden z końców nigdy nie trafia do `came_from`. Sprawdź to i zwróć `[]`.
  backwards: Twoja ścieżka biegnie od celu do startu. Odwróć ją albo przeszukuj od drugiego końca.
  stack: Twoja ścieżka dociera do celu, ale nie najkrótszą drogą. Bierz kafelki z początku kolejki, przez `popleft`.
  no-start: W twojej ścieżce brakuje kafelka, na którym stoi ork. Zacznij ją od `start`.
phrases:
  A path should be a list of tiles.: Ścieżka powinna być listą kafelków.
  There is a way through here.: Tutaj da się przejść.
  It should run from {start} to {goal}.: Ścieżka powinna biec od {start} do {goal}.
  There is a path of {len(expected)} tiles.: Istnieje ścieżka o długości {len(expected)}, licząc w kafelkach.
  There is no way through here.: Tutaj nie da się przejść.
  Each tile should be `(row, column)`.: Każdy kafelek powinien mieć postać `(row, column)`.
  There is no step from {here} to {there}.: Nie da się zrobić kroku z {here} na {there}.
original: bd3df297f3e1f740
