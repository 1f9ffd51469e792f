title: Jak głęboko?
task: |
  Napisz funkcję `depth_of(root, value)` dla drzewa poszukiwań. Ma zwracać liczbę łączy, po których trzeba przejść od korzenia do wartości `value`, albo `None`, jeśli jej tam nie ma. Głębokość samego korzenia to 0.

  Żadna wartość nie występuje w drzewie dwa razy. Puste drzewo to po prostu `None`. Nie zmieniaj drzewa.

  Każdy test buduje drzewo poszukiwań funkcją `tree_of(values)`, która dodaje wartości po kolei.
explanation: Wystarczy sprawdzić jeden węzeł na każdym poziomie. Rozłożyste drzewo z tysiącem wartości ma około dziesięciu poziomów.
hints:
  - To jak wędrówka wzdłuż łańcucha, tylko w każdym węźle wybierasz jedno z dwóch łączy.
  - Jeśli wartość jest mniejsza niż ta w węźle, może być tylko po lewej. Co ci mówi dojście do `None`?
  - Powtarzaj, dopóki `node is not None`. Przy trafieniu zwróć licznik. W przeciwnym razie idź w lewo albo w prawo i dodaj 1. Po pętli zwróć `None`.
mistakes:
  wrong-side: Skręcasz w złą stronę. Mniejsze wartości są po lewej.
  counts-nodes: Liczysz węzły, więc twoje odpowiedzi są o 1 za duże. Do korzenia nie trzeba iść po żadnym łączu.
  always-a-number: Gdy dojdziesz do pustego łącza, tej wartości nie ma w drzewie. Zwróć `None`, a nie licznik.
phrases:
  a changed tree: zmienione drzewo
original: 12e7beca3f3cfa29
