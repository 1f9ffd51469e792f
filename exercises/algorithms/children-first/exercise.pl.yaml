title: Po obu gałęziach
task: Jak wygląda lista `after`, gdy program się kończy?
explanation: Dzieci są przed rodzicem, więc korzeń jest ostatni. W tej kolejności oblicza swoje wartości minimax.
hints:
  - Węzeł trafia do `after` dopiero wtedy, gdy jest tam już wszystko, co leży pod nim. Który więc musi być ostatni?
wrong:
  "[5, 2, 1, 4, 8, 9]": To jest `before`. W `after` węzeł czeka na obie swoje gałęzie.
  "[1, 2, 4, 5, 8, 9]": To jest `between`. W `after` węzeł 2 musi poczekać także na 4.
  "[1, 4, 9, 2, 8, 5]": Program kończy całą lewą gałąź, razem z 2, zanim zacznie prawą.
original: 4342295dcbc20b21
