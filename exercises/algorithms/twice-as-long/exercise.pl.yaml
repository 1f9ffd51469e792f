title: Dwa razy więcej elementów
task: Dla 1000 elementów wyszukiwanie binarne potrzebuje najwyżej 10 sprawdzeń. Ilu najwyżej potrzebuje dla 2000?
explanation: Podwojenie listy kosztuje tylko jedno sprawdzenie więcej.
hints:
  - Ile z 2000 elementów zostaje po pierwszym sprawdzeniu?
wrong:
  "20": Tak rośnie wyszukiwanie liniowe. Tutaj jedno sprawdzenie odrzuca połowę elementów.
  "10": Po jednym sprawdzeniu z 2000 elementów zostaje 1000, a te mogą wymagać wszystkich 10.
original: c6f85cb0460d23b4
