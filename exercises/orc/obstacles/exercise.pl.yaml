title: Zbierz przeszkody
task: |
  Napisz funkcję `obstacles(terrain)`. Ma zwracać listę, na której każda przeszkoda ma krotkę `(x, y)`: swój lewy górny róg, **w pikselach**. Kolejność jest dowolna. Mapa może mieć dowolny rozmiar.

  `SIZE` wynosi 32 i możesz używać tej stałej w każdym zadaniu tego rozdziału.
explanation: Od teraz regułom gry wystarcza ta lista. Nigdy nie patrzą na żaden obrazek.
hints:
  - Zacznij od dwóch pętli z tej strony. Co trzeba zmienić dla mapy o innym rozmiarze?
  - Wierszy jest `len(terrain)`, a wiersz `y` ma `len(terrain[y])` komórek.
  - Gdy `terrain[y][x] > 5`, dopisz `(x * SIZE, y * SIZE)`. Zwróć listę za obiema pętlami.
mistakes:
  tiles-not-pixels: To są kolumny i wiersze. Pomnóż każdą liczbę przez `SIZE`, żeby dostać piksele.
  swapped: Każda para jest na odwrót. Komórka to `terrain[y][x]`, ale położenie to `(x, y)`.
  paving-too: Kafelek 5 to bruk i bohaterka może po nim chodzić. Przeszkody to tylko liczby większe od 5.
  square-map: To działa tylko na kwadratowej mapie. Liczba kolumn to `len(terrain[y])`.
phrases:
  "Make each place a tuple: `(x, y)`.": "Każde położenie zapisz jako krotkę: `(x, y)`."
original: fadf22b56d296c81
