title: Złap uciekiniera
task: Masz go? Napraw ten błąd także tutaj. Kliknięcie w dowolnym miejscu planszy powinno dać ruch w klikniętej komórce. Obie współrzędne kliknięcia to liczby od 0 do 299.
explanation: "Punkt to `(x, y)`: w bok, potem w dół. Komórka to `(row, column)`: w dół, potem w bok. Błąd ukrywał się na przekątnej, gdzie obie liczby są takie same."
hints:
  - Kliknięcie w `(250, 50)` jest daleko po prawej i blisko góry. Który to wiersz?
  - Ruch myszy w bok zmienia `x`. Czy trafiasz wtedy do innego wiersza, czy do innej kolumny?
  - Wiersz `i` bierze się z `y`, a kolumna `j` z `x`.
mistakes:
  still-swapped: Wiersz i kolumna są nadal zamienione. Jeśli zamieniasz je w dwóch miejscach, druga zamiana cofa pierwszą.
  half-mended: Obie liczby biorą się teraz z `y`. Kolumna zależy od tego, jak daleko w bok było kliknięcie.
  true-division: "`/` daje ułamki, takie jak `2.5`, a one nie mogą być indeksami. `//` zaokrągla w dół do liczby całkowitej."
phrases:
  An index must have no decimal point.: Indeks nie może mieć kropki dziesiętnej.
original: b44e722498e878b3
