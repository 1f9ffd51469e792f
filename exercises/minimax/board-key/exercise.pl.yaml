title: Klucz dla każdej planszy
task: |
  Napisz funkcję `board_key(board)`. Ma zwracać napis z dziewięciu znaków: są to komórki, wiersz po wierszu, z kropką w miejscu każdej pustej.

  Gdy X stoi w prawym górnym rogu, a O na środku, klucz to `"..X.O...."`.
hints:
  - Zacznij od pustego napisu i dodawaj po jednym znaku dla każdej komórki.
  - Dwie zagnieżdżone pętle odwiedzają komórki wiersz po wierszu. Do napisu nie da się dodać `None`, więc to sprawdzaj.
  - Jeśli `cell is None`, wykonaj `key += "."`. W przeciwnym razie wykonaj `key += cell`. Po obu pętlach zwróć `key`.
mistakes:
  joins-none: W pustej komórce jest `None`, a tego nie da się dodać do napisu. Sprawdź to i dodaj wtedy kropkę.
  skips-empty: Pomijasz puste komórki, więc różne plansze dostają ten sam klucz. Dla każdej pustej dodaj kropkę.
  by-columns: Czytasz kolumnami, z góry na dół. W `board[i][j]` pierwszy jest wiersz, więc `i` należy do pętli zewnętrznej.
  first-row-only: Twój klucz kończy się po jednym wierszu. Przenieś `return` poza obie pętle.
original: 9a2db14e01e83122
