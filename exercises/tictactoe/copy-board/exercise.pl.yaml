title: Skopiuj planszę
task: |
  Uzupełnij luki tak, żeby funkcja `copy_board(board)` zwracała głęboką kopię. Zaczyna od płytkiej kopii, a potem wymienia każdy wspólny wiersz na nowy.

  Z tej funkcji można korzystać w dalszych zadaniach.
hints:
  - Po pierwszej linii obie plansze mają wszystkie wiersze wspólne. Ile wierszy trzeba wymienić?
  - Wiersz `i` starej planszy to `board[i]`. Jest listą, więc można go skopiować jak każdą inną.
  - Wstaw do pętli `board[i].copy()` i zwróć nową planszę.
mistakes:
  same-rows: Twoja kopia nadal ma wspólny wiersz ze starą planszą. Każdy z trzech wierszy potrzebuje własnego `.copy()`, a zwrócić musisz `new_board`.
  whole-board: W miejsce jednego wiersza wstawiasz kopię całej planszy. Zanim skopiujesz, wybierz wiersz za pomocą `[i]`.
  first-row: Każdy wiersz twojej kopii wygląda jak górny. Użyj `i`, żeby każdy obrót pętli kopiował inny wiersz.
original: 3bb8b0bdcad55379
