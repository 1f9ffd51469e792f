title: Policz znaki
task: |
  Ułóż te linie w dobrej kolejności i zrób wcięcia. Funkcja `count_marks(board, mark)` ma zwracać liczbę komórek, w których jest znak `mark`.

  Z tej funkcji można korzystać w dalszych zadaniach.
hints:
  - Przy każdej linii zapytaj, ile razy ma się wykonać. Raz czy raz dla każdej komórki?
  - Wyzeruj sumę przed pętlami, a zwróć ją, gdy obie się skończą.
  - "Kolejność jest taka: `def`, `total = 0`, dwie pętle, `if`, `total += 1`, `return`. Wyrównaj `return` z `total = 0`."
mistakes:
  returns-early: Twoja funkcja liczy tylko górny wiersz. `return` od razu ją kończy, więc musi stać poza obiema pętlami.
  starts-again: Twoja suma wraca do 0 w każdym wierszu, więc liczy się tylko ostatni. Ustaw ją raz, przed pętlami.
  first-cell: Twoja funkcja kończy się po obejrzeniu jednej komórki. Wyrównaj `return` z zewnętrznym `for`.
original: 8abcdeb583101b89
