title: Czy jest tu miejsce?
task: |
  `walls` (mury) to lista obiektów klasy `Obstacle`, a każdy z nich ma `x` i `y`. Napisz funkcję `is_free(x, y, walls)`. Ma zwracać `True`, jeśli duszek w `(x, y)` nie nachodziłby na żaden z nich, a w przeciwnym razie `False`.

  Możesz wywoływać `overlaps` bez pisania tej funkcji od nowa. Nie przejmuj się krawędziami okna, a mury zostaw bez zmian.
explanation: "`in_wall` z tej strony to po prostu `not is_free(sprite.x, sprite.y, walls)`."
hints:
  - Obejrzyj po kolei każdy mur. Jego róg to `wall.x`, `wall.y`.
  - Wystarczy nachodzić na jeden mur, żeby odpowiedź brzmiała „nie”. Ile murów musisz obejrzeć, zanim powiesz „tak”?
  - W pętli zrób `return False`, gdy duszek nachodzi na mur. `return True` umieść za pętlą.
mistakes:
  first-wall-only: Twoja funkcja decyduje już przy pierwszym murze. `True` może zwrócić dopiero wtedy, gdy obejrzy wszystkie.
  last-wall-only: Każdy mur nadpisuje wynik poprzedniego, więc liczy się tylko ostatni. Zwróć wynik, gdy tylko duszek na któryś nachodzi.
  backwards: To mówi, czy duszek uderza w mur. `is_free` pyta o coś przeciwnego.
  as-tuples: Każdy mur to obiekt, a nie krotka. Odczytaj jego atrybuty, `wall.x` i `wall.y`.
  tests-edges: Sprawdzasz też krawędzie okna. Od tego jest `on_map`. Tutaj liczą się tylko mury.
phrases:
  a changed list of walls: zmieniona lista murów
original: 6e045cb059d89b58
