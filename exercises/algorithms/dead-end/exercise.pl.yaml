title: Drugi ślepy zaułek
task: Pierwszy `x` dostaje komórka `(0, 2)`. Która komórka dostanie drugi? Wpisz ją jako `(row, column)`, czyli wiersz i kolumnę.
explanation: Przeszukiwanie biegnie wierszem 2 do samego końca i mija zakręt, który prowadzi do wyjścia.
hints:
  - Po powrocie do wiersza 0 i kolumny 1 jest jeszcze droga w dół. Potem zawsze idź w prawo, jeśli się da.
wrong:
  (0, 1): Ta komórka dostanie `x` tylko wtedy, gdy zawiodą wszystkie cztery kierunki, a droga w dół jest nadal otwarta.
  (3, 0): Program próbuje iść w prawo wcześniej niż w dół, więc nigdy tam nie idzie.
  (0, 5): Ten ślepy zaułek będzie następny. W wierszu 2, w kolumnie 4, program próbuje iść w prawo wcześniej niż w górę.
original: c52e4b81766fa09c
