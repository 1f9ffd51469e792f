title: Co zwraca funkcja?
task: Oto gra o innych regułach. Co wypisze? Wpisz każdą linię.
explanation: Pierwsze wywołanie ma argumenty 4 i 3, a zwraca 7. Drugie ma 7 i 5. Razem to ponad 10, więc `return 0` kończy funkcję, a linia poniżej już się nie wykonuje.
hints:
  - Tylko `render` coś wypisuje. Ile razy jest wywoływana?
  - Śledź `score` od wywołania do wywołania. Na początku wynosi 4, a każde wywołanie `update` daje tej zmiennej nową wartość.
original: 4f1fe4fd36c9b99f
