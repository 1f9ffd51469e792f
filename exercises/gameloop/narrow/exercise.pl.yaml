title: Zawęź zakres
task: |
  Prawdziwy gracz nie może podejrzeć sekretu. Zna tylko status: `"lower"` albo `"higher"`.

  Uzupełnij luki tak, żeby funkcja `narrow` zwracała zakres, który po strzale jest jeszcze możliwy. `narrow(1, 10, 5, "lower")` zwraca `(1, 4)`.
explanation: Nawet znając tylko status, możesz dzielić zakres na pół. Botowi więcej nie trzeba.
hints:
  - Każda wskazówka przesuwa tylko jeden koniec zakresu. Drugi zostaje na miejscu.
  - Po `"lower"` sekret jest poniżej strzału. Ile najwyżej może wynosić?
  - Po `"lower"` zakres sięga od `low` do `guess - 1`. Po `"higher"` zaczyna się o jeden powyżej strzału.
mistakes:
  keeps-the-guess: Twój zakres nadal obejmuje strzał, a wiesz już, że to pudło. Przesuń się o jeden dalej, bo inaczej bot mógłby próbować tej liczby bez końca.
  wrong-half: Zostawiasz złą połowę. `"lower"` znaczy, że sekret jest poniżej strzału, więc przesuwa się górny koniec.
  forgets: Wracasz do 1 albo 10, więc wcześniejsze wskazówki przepadają. Koniec, który się nie przesuwa, to `low` albo `high`.
original: 8ee79fdd5ace1578
