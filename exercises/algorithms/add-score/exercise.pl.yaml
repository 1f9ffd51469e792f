title: Nowy rekord
task: |
  Lista `scores` jest uporządkowana od **największego** wyniku. Ułóż linie w dobrej kolejności i zrób wcięcia tak, żeby funkcja `add_score(scores, score)` wsuwała nowy wynik na jego miejsce.

  Po dodaniu 70 do `[90, 60, 40]` powstaje `[90, 70, 60, 40]`.
explanation: To jedna runda sortowania przez wstawianie. Nieporządek w tabeli nigdy nie trwa długo, więc nie trzeba jej sortować w całości.
hints:
  - Najpierw wydłuż listę o jeden element. Potem ustaw `j` na jej ostatni indeks.
  - Do pętli należą dwie linie. Przesuń wynik, zanim zmienisz `j`.
  - Kolejność to `def`, `append`, `j =`, `while`, przesunięcie, `j -= 1`. Po pętli połóż wynik na miejsce.
mistakes:
  measures-first: Ustawiasz `j`, zanim lista urośnie, więc zaczyna ono o jedno miejsce za wcześnie.
  moves-first: "`j` zmienia się przed przesunięciem, więc kopiuje się nie ten wynik. Najpierw przesuń."
original: f635a337341763d1
