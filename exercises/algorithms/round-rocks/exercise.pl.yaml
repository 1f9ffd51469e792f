title: Trasy między skałami
task: |
  `field` to lista wierszy. W każdym wierszu `"."` to wolny teren, a `"#"` to skała. Napisz funkcję `count_routes(field)`. Zwraca ona liczbę tras z pierwszej komórki do przeciwległego rogu, gdy wolno iść tylko w prawo albo w dół i nigdy na skałę.

  Dla `["...", ".#.", "..."]` wynik to 2. Jest co najmniej jedna komórka i każda może być skałą.
explanation: W komórce ze skałą jest 0, więc nic nie dodaje ona do dalszych komórek. Reszta obliczeń nie musi wiedzieć, że tam jest.
hints:
  - Wypełnij tabelę tak jak na tej stronie. Ile tras prowadzi na skałę?
  - Skała w pierwszym wierszu odcina komórki za sobą, więc w tym wierszu nie ma już samych jedynek.
  - Dla skały zostaw 0. Wolna pierwsza komórka dostaje 1. Każda inna dodaje komórkę z góry, jeśli `r > 0`, i komórkę z lewej, jeśli `c > 0`.
mistakes:
  edges-all-one: Dajesz 1 każdej wolnej komórce pierwszego wiersza i pierwszej kolumny. Do tych za skałą nie da się dojść.
  ignores-rocks: Twoje trasy idą prosto przez skały. W komórce ze skałą powinno zostać 0.
  rock-at-start: Jeśli pierwsza komórka to skała, nie ma żadnej trasy.
