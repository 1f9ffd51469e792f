title: Pierwszy krok
task: Ork stoi na `(2, 1)`, a bohaterka na `(2, 4)`. Na który kafelek ork wejdzie najpierw? Wpisz go jako `(row, column)`, czyli wiersz i kolumnę.
explanation: Ork na początku oddala się od bohaterki. Ork, który próbuje tylko się zbliżać, nigdy nie znalazłby tej ścieżki.
hints:
  - Przejdź drogę palcem. Ork nie może przejść przez 9 ani chodzić na ukos.
wrong:
  (2, 2): Wydaje się, że to bliżej bohaterki, ale to ślepy zaułek.
  (1, 1): Na tym kafelku jest 9, więc to mur.
  (0, 2): Podaj najpierw wiersz, a potem kolumnę.
original: 3937fa63c316fcb0
