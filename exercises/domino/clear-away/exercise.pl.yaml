title: Przegoń widma
task: Masz go? Napraw ten błąd także tutaj. W listach, które funkcja dostaje, nie może zostać nic ze starej rundy. Funkcja nie musi niczego zwracać ani wypisywać.
explanation: "Linia `trail = []` tworzyła nową listę i kierowała na nią nazwę należącą do funkcji. Kod, który wywołał funkcję, wciąż miał [referencję](term:reference) do starej listy, z kostkami z pierwszej rundy. Dlatego gra twierdziła, że zostało 0 kostek: liczyła elementy nowej listy. Zdejmowanie zmienia samą starą listę. Tak samo działa `trail.clear()`, które opróżnia ją za jednym zamachem."
hints:
  - Wewnątrz funkcji `trail` to jeszcze jedna nazwa przekazanej listy. Co `=` robi z nazwą?
  - "`trail = []` kieruje tę nazwę na nową listę, a stara zostaje pełna. Musisz zmienić samą starą listę."
  - Zdejmuj z `trail` w pętli `while`, aż długość listy wyniesie 0.
mistakes:
  one-pop: Zdejmujesz raz, więc znika tylko jedna kostka. Zdejmuj dalej, aż stos będzie pusty.
  for-loop: Lista się kurczy, gdy twoja pętla `for` po niej idzie, więc pętla kończy się w połowie. Użyj `while len(trail) > 0:`.
  leaves-one: Na dnie stosu zostaje jedna kostka. Zdejmuj, dopóki długość jest większa od 0.
original: d096620a3b02af27
