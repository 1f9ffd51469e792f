title: Zmieszaj je
task: |
  Napisz funkcję `mix(elements, recipes, discoveries, first, second)`. Ma zwracać jedną z czterech krotek:

  - `("missing", name)`, jeśli gracz nie ma tego składnika. Sprawdź najpierw `first`, a potem `second`.
  - `("nothing", None)`, jeśli nie ma takiego przepisu.
  - `("known", product)`, jeśli gracz ma już ten produkt.
  - `("new", product)` w pozostałych sytuacjach. Dodaj też wtedy produkt do `discoveries`.

  `name` i `product` to nazwy, a nie numery. Możesz wywoływać `is_discovered`, `get_recipe` i `add_discovery` bez pisania ich od nowa.
explanation: Twoje trzy małe funkcje wykonały całą pracę z indeksami. `mix` czyta się prawie jak zasady gry.
hints:
  - Rozpatrz cztery przypadki w kolejności z listy. Zwróć wynik, gdy tylko któryś pasuje.
  - Wywołaj `is_discovered(elements, discoveries, first)`, a potem to samo dla `second`. Dopiero wtedy można bezpiecznie wywołać `get_recipe`.
  - Ustaw `product = get_recipe(elements, recipes, first, second)`. Sprawdź, czy to `None`, a potem użyj `is_discovered`. Jeśli żaden z tych dwóch warunków nie jest spełniony, wywołaj `add_discovery` i zwróć `("new", product)`.
mistakes:
  never-adds: Ogłaszasz nową substancję, ale gracz jej nie dostaje. Wywołaj `add_discovery`, zanim zwrócisz wynik.
  adds-too-soon: Nic nigdy nie jest nowe, bo dodajesz produkt, zanim zapytasz, czy jest znany. Najpierw zapytaj, potem dodaj.
  first-only: Sprawdzasz pierwszy składnik, ale gracz musi mieć też drugi.
  looks-up-too-soon: Nazwa taka jak `"cheese"` wywołuje awarię przy szukaniu. Sprawdź oba składniki funkcją `is_discovered`, zanim poszukasz przepisu.
  name-in-numbers: Nic nigdy nie jest znane. `product` to nazwa, a w `discoveries` są numery, więc zapytaj za pomocą `is_discovered`.
original: 865283303cf5530a
