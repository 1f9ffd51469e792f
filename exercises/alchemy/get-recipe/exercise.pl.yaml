title: Co z nich powstanie?
task: |
  Napisz funkcję `get_recipe(elements, recipes, first, second)`. Ma zwracać **nazwę** tego, co powstaje z dwóch substancji, albo `None`, jeśli nie ma takiego przepisu.

  `first` i `second` to nazwy i obie są w `elements`. Twoja funkcja powinna działać dla każdej tabeli, nie tylko dla naszej.
explanation: Jeden odczyt daje odpowiedź bez względu na to, ile jest przepisów.
hints:
  - "Przejdź trzy etapy: z nazw na numery, odczyt komórki, z numeru na nazwę."
  - W komórce może być `None`, a `elements[None]` to błąd. Sprawdź to przed ostatnim etapem.
  - Ustaw `made = recipes[a][b]`. Jeśli `made is None`, zwróć `None`. W przeciwnym razie zwróć `elements[made]`.
mistakes:
  returns-index: To numer z komórki. Żeby dostać nazwę, zajrzyj pod ten numer w `elements`.
  empty-cell: W pustej komórce jest `None`, a tego nie da się użyć jako indeksu. Sprawdź to, zanim odczytasz nazwę.
  zero-is-false: Twoja funkcja gubi produkt o indeksie 0. Python uznaje 0 za fałsz, tak samo jak `None`. Żeby je odróżnić, sprawdzaj przez `is None`.
original: a01d94426731191c
