title: Czy oryginał jest bezpieczny?
task: Jaką wartość ma `board[1][1]` na końcu programu? Wpisz ją tak jak w Pythonie.
explanation: Elementy listy `board` to strzałki, więc płytka kopia dostała trzy strzałki do **tych samych** wierszy. Zapis w jednym z nich zmienił oryginał. Głęboka kopia ma własne wiersze, więc jej X niczemu nie zaszkodził.
hints:
  - Płytka kopia ma te same elementy co `board`. A czym są elementy listy `board`?
  - To strzałki do wierszy. Zatem `shallow[1]` i `board[1]` wskazują na ten sam wiersz.
wrong:
  None: Tak by było, gdyby obie kopie miały własne wiersze. Czy `.copy()` kopiuje wiersze, czy strzałki do nich?
  "'X'": X trafił do kopii `deep`, która ma własne wiersze. Spójrz na drugą kopię.
original: 527ce5eead5d2e88
