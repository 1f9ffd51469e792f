title: W dół i w górę
task: Ta funkcja ma jeden `print` przed wywołaniem samej siebie i jeden po nim. Wpisz wszystko, co wypisze program.
explanation: Linie przed wywołaniem wykonują się w drodze w dół. Linie po nim wykonują się w drodze powrotnej, w odwrotnej kolejności. Każde wywołanie po przebudzeniu nadal ma własną zmienną `depth`.
hints:
  - Wywołanie, które czeka, jeszcze się nie skończyło. Została mu jedna linia do wykonania.
  - "`dive(2)` wypisuje, a potem czeka, aż `dive(1)` całkiem się skończy. Razem jest pięć linii."
original: aaad4d34139119f0
