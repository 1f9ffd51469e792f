title: Wynik końcowy
task: |
  Napisz funkcję `utility(board)`. Ma zwracać `1`, jeśli wygrał X, `-1`, jeśli wygrał O, i `0` w razie remisu.

  Dostaniesz tylko zakończone partie. Możesz użyć `winner`.
hints:
  - Nie musisz patrzeć na komórki. Robi to za ciebie inna funkcja.
  - "`winner(board)` ma trzy możliwe odpowiedzi. Każda potrzebuje własnej liczby."
  - Zwróć `1`, jeśli zwycięzcą jest `"X"`, i `-1`, jeśli `"O"`. W przeciwnym razie zwróć `0`.
mistakes:
  forgets-draw: Twoja funkcja zalicza remis graczowi O. „X nie wygrał” nie zawsze znaczy, że wygrał O.
  no-zero: Przy remisie twoja funkcja zwraca `None`. Powinna zwracać liczbę `0`.
  backwards: Plus i minus są na odwrót. X ciągnie wynik w górę, a O w dół.
  strings: Zwracasz wynik jako napis. Usuń cudzysłów, żeby wynik dało się dodawać i porównywać.
original: 5bc84ae0d8a7da7d
