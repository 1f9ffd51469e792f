title: Liczenie z tablicą spamiętywania
task: |
  Tablica spamiętywania przyspiesza też liczenie partii. Uzupełnij luki w `quick_count(board, memo)`.

  Jeśli plansza jest w `memo`, zaufaj zapisanej tam odpowiedzi. Jeśli nie, oblicz odpowiedź i ją zapisz. Tym razem tablica jest argumentem i musi być wspólna dla wszystkich wywołań.
hints:
  - Kod w lukach robi cztery rzeczy. Zagląda do tablicy, bierze z niej odpowiedź, przekazuje tablicę dalej i coś w niej zapisuje.
  - Klucze tablicy to napisy, więc szukaj `key`, a nie `board`.
  - Sprawdź `key in memo` i zwróć `memo[key]`. Przekaż `memo` do wywołania rekurencyjnego. Zapisz `games` w `memo[key]`.
mistakes:
  new-table: Każde wywołanie dostaje nową, pustą tablicę, więc wszystko, czego się dowie, przepada. Przekaż dalej samo `memo`.
  board-as-key: Plansza to lista, a lista nie może być kluczem słownika. Użyj napisu z `key`.
  returns-table: Zwracasz całą tablicę. Zwróć tylko wpis dla tej planszy.
phrases:
  It should also hold the board `{key}`.: Powinna tam być także plansza `{key}`.
  The entry for `{key}` should be {games}.: Wpis dla `{key}` powinien wynosić {games}.
  "The entry `{key}: {games}` is not a board's key with its number of games.": "Wpis `{key}: {games}` nie jest kluczem planszy z liczbą jej partii."
original: 1e7e03b7c765368b
