title: Gdzie zagra X?
task: Jeden z trzech ruchów wymusza wygraną. Zanim zrobisz krok, kliknij komórkę, w którą program wpisze swój X.
explanation: Ten ruch grozi naraz w górnym wierszu i w środkowej kolumnie. To tak zwane widełki. O blokuje jedną groźbę, a X wygrywa dzięki drugiej.
hints:
  - O może zablokować jedną linię, ale nie dwie naraz.
  - Dla każdej pustej komórki policz linie, w których X miałby wtedy dwa znaki i wolne miejsce.
original: 3bfb90120d2d18e4
