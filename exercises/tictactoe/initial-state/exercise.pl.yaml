title: Pusta plansza
task: |
  Napisz funkcję `initial_state()`. Ma zwracać pustą planszę: trzy wiersze, a w każdym trzy razy `None`.

  Wiersze muszą być osobnymi listami. Każde wywołanie musi budować nową planszę, żeby druga partia nie zaczynała się ze znakami z pierwszej.
hints:
  - Jeden pusty wiersz to `[None] * 3`. To wyrażenie musi się wykonać trzy razy.
  - Użyj pętli z `append` albo wyrażenia listowego. Tak czy inaczej twórz wiersz wewnątrz funkcji i wewnątrz pętli.
  - Zacznij od `[[0] * 4 for _ in range(2)]`. Zmień wartość i oba rozmiary, a potem zwróć wynik.
mistakes:
  one-row: Twoja plansza ma kilka strzałek do jednego wiersza, więc jeden ruch wypełniłby kolumnę. Twórz nowy wiersz w każdym obrocie pętli.
  one-board: Twoja plansza albo jej wiersze powstają raz, a potem są używane ponownie. Buduj je wewnątrz funkcji, żeby każda partia miała własne.
  flat: To jedna lista dziewięciu komórek. Plansza to lista trzech wierszy, a każdy wiersz jest listą.
  quoted-none: W cudzysłowie `"None"` to napis z czterech liter. W pustej komórce jest `None`, bez cudzysłowu.
  zeros: Kształt się zgadza! Ale w pustej komórce jest `None`, a nie `0`.
original: ee2ff9071fa73f1a
