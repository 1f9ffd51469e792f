title: Zostań w oknie
task: |
  Napisz funkcję `on_map(x, y)` dla duszka, którego lewy górny róg jest w `(x, y)`. Zwróć `True`, jeśli **cały** duszek jest w oknie, i `False`, jeśli choć trochę wystaje. Krawędzi wolno dotykać.

  Okno ma wymiary `WIDTH` (640) na `HEIGHT` (320). Duszek ma `SIZE` (32) wszerz i wzwyż.
explanation: "Największe `x` to 608, a największe `y` to 288: o jednego duszka mniej niż rozmiar okna."
hints:
  - Krawędzie są cztery, więc trzeba sprawdzić cztery warunki. Wszystkie muszą być prawdziwe.
  - Prawy bok duszka jest na `x + SIZE`. A gdzie jest jego dół?
  - "`x` może wynosić od 0 do `WIDTH - SIZE`, a `y` od 0 do `HEIGHT - SIZE`."
mistakes:
  corner-only: Pilnujesz tylko lewego górnego rogu. Duszek sięga o `SIZE` pikseli dalej w prawo i dalej w dół.
  no-touching: Duszek może stać tuż przy krawędzi. Użyj `<=` i `>=`, żeby same granice też się liczyły.
  either: Duszek musi się mieścić i w poziomie, i w pionie. Połącz warunki przez `and`.
original: 85ece2068609d8ac
