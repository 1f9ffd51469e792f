title: Komórka przed tobą
task: |
  Napisz funkcję `ahead(row, column, direction)`. Ma zwracać następną komórkę w danym kierunku jako krotkę `(row, column)`. Na przykład `ahead(3, 5, 0)` to `(2, 5)`.

  Możesz korzystać ze `STEPS`. Krawędzią planszy na razie się nie przejmuj.
explanation: W dalszych zadaniach tego rozdziału możesz wywoływać `ahead` bez pisania tej funkcji od nowa.
hints:
  - "`STEPS[direction]` to para: zmiana wiersza i zmiana kolumny."
  - "Rozpakuj tę parę: `down, across = STEPS[direction]`."
  - Zwróć dwie wartości rozdzielone przecinkiem. Pierwsza to `row + down`.
mistakes:
  step-only: To sam krok. Dodaj go do `row` i `column`, żeby sprawdzić, dokąd prowadzi.
  swapped: Zmiany wiersza i kolumny są u ciebie zamienione. Ruch w górę lub w dół zmienia wiersz, a ten jest pierwszy.
  upside-down: Góra i dół są na odwrót. Wiersz 0 jest na górze, więc ruch w górę zmniejsza numer wiersza.
  joined: "`+` między dwiema krotkami skleja je w jedną. Rozpakuj krok i dodaj każdą liczbę osobno."
original: d63f514b7e2a66eb
