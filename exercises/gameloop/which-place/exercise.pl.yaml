title: Które miejsce?
task: Krotka może mieć więcej niż dwie wartości. W tej są cztery strzały gracza. Kliknij ten, który odczyta `guesses[2]`.
explanation: Miejsca mają numery 0, 1, 2 i 3, więc `guesses[2]` to trzeci strzał.
hints:
  - Pierwsze miejsce ma numer 0.
wrong:
  "0": W tym miejscu jest liczba 2. Ale liczba w nawiasach kwadratowych mówi, które miejsce odczytać, a nie czego szukać.
  "1": To drugi strzał, ale miejsca numerujemy od 0. Ma on więc numer 1.
original: cd0b58e3a6b0f177
