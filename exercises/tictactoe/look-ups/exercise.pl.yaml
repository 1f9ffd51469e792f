title: Cztery odczyty
task: Oto inna rozpoczęta partia. Co wypisze ten program? Wpisz wszystkie cztery linie.
explanation: "`board[0][1]` i `board[1][0]` to różne komórki, więc kolejność indeksów ma znaczenie. Zajrzenie do pustej komórki to nie błąd. Po prostu daje `None`."
hints:
  - Pierwszy indeks wybiera wiersz, a drugi kolumnę. Oba liczymy od 0.
  - "`board[0][1]` jest w górnym wierszu, pośrodku."
  - "`print` wypisuje napis bez cudzysłowu, a pustą komórkę pokazuje jako `None`."
wrong:
  ? "None\nX\nO\nX"
  : Idziesz najpierw w bok. Pierwszy indeks to wiersz, więc najpierw idź w dół, a potem w bok.
original: 5bd3c5d42b620277
