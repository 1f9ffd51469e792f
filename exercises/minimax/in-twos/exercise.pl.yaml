title: Odliczanie co dwa
task: |
  Funkcja `count_in_twos(n)` powinna odliczać w dół co dwa, wypisując tylko liczby większe od zera, a potem raz wypisać `Lift off!` („Start!”).

  Dla 6 działa, ale dla 5 rakieta nigdy nie startuje. Napraw funkcję tak, żeby działała dla każdej liczby całkowitej od 0 wzwyż.
explanation: Nie wystarczy zbliżać się do przypadku bazowego. Wywołania muszą w niego trafić. Warunek z `<=` trudniej przeskoczyć niż warunek z `==`.
hints:
  - Uruchom program i prześledź kilka pierwszych wywołań. Jakie wartości przyjmuje `n`?
  - Gdy zaczynasz od 5, `n` wynosi kolejno 5, 3, 1, -1. Przeskakuje przypadek bazowy.
  - Niech przypadek bazowy obejmuje zero i wszystko poniżej zera.
mistakes:
  stops-early: Twój przypadek bazowy obejmuje też 1, więc 1 nigdy się nie wypisuje. Kończ dopiero wtedy, gdy `n` wynosi zero lub mniej.
  prints-zero: Twój przypadek bazowy przepuszcza 0, więc zostaje ono wypisane. Obejmij nim i zero, i liczby mniejsze.
  odd-only: Teraz liczby nieparzyste się zatrzymują, ale parzyste przeskakują twój przypadek bazowy. Musi on obejmować i 0, i -1.
original: deeda8ad5b0b80b1
