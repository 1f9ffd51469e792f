title: Po dwóch rundach
task: Na początku karty to `[6, 4, 9, 1, 7, 3]`. Jak wygląda lista po dwóch rundach?
explanation: Karta 1 zamienia się z 6, a potem 3 z 4. Zamiana może odrzucić kartę daleko od jej właściwego miejsca.
hints:
  - W pierwszej rundzie 1 i 6 zamieniają się miejscami. Nic innego się nie rusza.
wrong:
  "[1, 4, 9, 6, 7, 3]": Tak jest po jednej rundzie. Teraz znajdź najmniejszą z pozostałych pięciu kart.
  "[1, 3, 6, 4, 9, 7]": Pozostałe karty się nie przesuwają. Karta spod indeksu `start` trafia tam, gdzie była najmniejsza.
original: a21da5d1c3d42a97
