title: Która komórka?
task: Program miesza ziemię (*earth*) z ogniem (*fire*), w tej kolejności. Kliknij komórkę, którą odczyta `recipes[a][b]`.
explanation: Ziemia to 3, a ogień to 1, więc program odczytuje wiersz 3, kolumnę 1. Ósemka w tej komórce to indeks lawy.
hints:
  - "`a` bierze się z `first`, natomiast `b` z `second`. Pierwszy indeks wybiera wiersz."
wrong:
  1, 3: To wiersz ognia i kolumna ziemi. Najpierw podajemy wiersz, a `a` to numer ziemi.
original: 8f0ebec7e0eb1cd7
