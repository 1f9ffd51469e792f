title: Spójrz, zanim zrobisz krok
task: |
  Napisz funkcję `allowed_directions(x, y, walls)` dla duszka w `(x, y)`. Zwróć listę kierunków, w których jeden krok o `SPEED` pikseli skończyłby się na mapie, bez nachodzenia na żaden mur. Kolejność jest dowolna.

  Możesz użyć `DX`, `DY`, `on_map` i `is_free`. Mury zostaw bez zmian.
explanation: To właśnie tę funkcję wywołuje `ways_out`. Gdy ork wybiera z tej listy, nigdy nie zderza się dwa razy z rzędu.
hints:
  - Przejdź pętlą po czterech kierunkach. Dla każdego oblicz, gdzie znalazłby się duszek, nie zmieniając `x` ani `y`.
  - Jeden krok kończy się w poziomie na `x + DX[direction] * SPEED`, a w pionie podobnie.
  - Dopisz kierunek, jeśli dla nowego położenia i `on_map`, i `is_free` dają prawdę.
mistakes:
  no-edges: Krawędzie okna też blokują drogę. Oprócz `is_free` zapytaj też `on_map`.
  whole-tile: Patrzysz o cały kafelek naprzód. Jeden krok to tylko `SPEED` pikseli.
  drifts: Gdy zmieniasz `x` i `y`, każda próba zaczyna się tam, gdzie skończyła się poprzednia. Trzymaj nowe położenie w dwóch nowych zmiennych.
  stands-still: Sprawdzasz miejsce, w którym duszek jest teraz. Sprawdź to, w którym byłby po kroku.
phrases:
  a changed list of walls: zmieniona lista murów
original: 64d5a141b9f8c636
