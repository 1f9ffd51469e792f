title: Mapa w konsoli
task: |
  Napisz program, który wczytuje liczbę wierszy, a potem tyle właśnie linii CSV. Wypisz każdy wiersz, stawiając `#` za przeszkodę i `.` za każdy inny kafelek. Na końcu wypisz, ile było przeszkód.

  Dla `2`, `8,0,-1` i `5,6,9` program wypisuje:

  ```
  #..
  .##
  Obstacles: 3
  ```
explanation: Te same liczby, narysowane inaczej. Danym mapy wszystko jedno, jak ona wygląda.
hints:
  - Zrób jeden obrót pętli na każdy wiersz. W środku wczytaj linię przez `input` i podziel ją tam, gdzie są przecinki.
  - Buduj każdy wiersz jako napis, dodając po jednym znaku na komórkę. Wypisz go, gdy będzie gotowy.
  - Komórka jest przeszkodą, jeśli `int(cell) > 5`. Ustaw sumę na 0 raz, przed obiema pętlami.
mistakes:
  total-reset: Twoja suma zaczyna się od nowa w każdym wierszu. Ustaw ją na 0 raz, przed pętlami.
  growing-rows: Każdy wiersz ma z przodu wcześniejsze wiersze. Dla każdego wiersza zacznij nowy, pusty napis.
  paving-too: Kafelek 5 to bruk. Przeszkody to tylko liczby większe od 5.
original: c2c741ba79dc1943
