title: Sumowanie przez rekurencję
task: Ułóż linie w dobrej kolejności i zrób wcięcia. Funkcja `add_up(n)` powinna zwracać 1 + 2 + … + `n`. Zatem `add_up(4)` to 10, a `add_up(0)` to 0.
hints:
  - Suma do 4 jest po prostu o 4 większa niż suma do 3.
  - Sprawdź przypadek bazowy, zanim zrobisz kolejne wywołanie.
  - Po `def` jest `if`, a w nim `return 0`. Potem oblicz `rest`, a na końcu użyj tej zmiennej.
mistakes:
  call-first: Funkcja wywołuje samą siebie, zanim sprawdzi przypadek bazowy, więc żadne wywołanie nie dociera do warunku. Daj `if` na początek.
  inside-if: Twoje ostatnie linie są wcięte wewnątrz `if`, po `return`, więc nigdy się nie wykonują. Wyrównaj je z `if`.
original: 20c1625f0ffea48a
