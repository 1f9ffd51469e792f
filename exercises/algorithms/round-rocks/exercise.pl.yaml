title: Trasy między głazami
task: |
  `field` to lista wierszy. W każdym wierszu `"."` to wolny teren, a `"#"` to głaz. Napisz funkcję `count_routes(field)`. Ma zwracać liczbę tras z pierwszej komórki do przeciwległego rogu, gdy wolno iść tylko w prawo albo w dół i nigdy na głaz.

  Dla `["...", ".#.", "..."]` wynik to 2. Jest co najmniej jedna komórka i każda może być głazem.
explanation: W komórce z głazem jest 0, więc nic nie dodaje ona do dalszych komórek. Reszta obliczeń nie musi o głazie nic wiedzieć.
hints:
  - Wypełnij tabelę tak jak na tej stronie. Ile tras prowadzi na głaz?
  - Głaz w pierwszym wierszu odcina komórki za sobą, więc w tym wierszu nie ma już samych jedynek.
  - Dla głazu zostaw 0. Wolna pierwsza komórka dostaje 1. Każda inna dodaje komórkę z góry, jeśli `r > 0`, i komórkę z lewej, jeśli `c > 0`.
mistakes:
  edges-all-one: Dajesz 1 każdej wolnej komórce pierwszego wiersza i pierwszej kolumny. Do tych za głazem nie da się dojść.
  ignores-rocks: Twoje trasy idą prosto przez głazy. W komórce z głazem powinno zostać 0.
  rock-at-start: Jeśli pierwsza komórka to głaz, nie ma żadnej trasy.
original: e778077e369ccb28
