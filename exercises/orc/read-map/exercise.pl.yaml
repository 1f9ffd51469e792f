title: Wczytaj dowolną mapę
task: Ułóż te linie w dobrej kolejności i zrób wcięcia. Funkcja `read_map(lines)` przyjmuje linie pliku CSV i zwraca listę wierszy z liczbami. W plikach często trafia się pusta linia albo dwie, a takie nie dodają wiersza.
explanation: "`int` ignoruje spacje i znak nowej linii wokół liczby, więc uważać trzeba tylko na puste linie."
hints:
  - Pustą listę `terrain` utwórz raz, przed pętlą. Zwróć ją raz, za pętlą.
  - Każdą linię, w której coś jest, dzielimy, zamieniamy na liczby i dopisujemy, w tej kolejności.
  - Wewnątrz `if` mają być trzy linie. `return` stoi równo z `for`.
mistakes:
  returns-early: Wraca tylko pierwszy wiersz. `return` w pętli od razu kończy funkcję.
  appends-always: Pusta linia i tak dociera do `append`, które jeszcze raz dodaje poprzedni wiersz. Zrób wcięcie, żeby było pod `if`.
  appends-once: Zostaje tylko ostatni wiersz. `append` musi się wykonywać w pętli, raz dla każdego wiersza.
original: 145ec167e74f277a
