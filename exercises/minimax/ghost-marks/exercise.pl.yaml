title: Przegoń widma
task: Napraw funkcję `quick_value(board)`. Powinna zwracać wartość planszy i zostawiać planszę dokładnie taką, jaką ją zastała.
explanation: "Każde wywołanie ma własne zmienne, ale każda zmienna `board` wskazuje tu tę samą listę. Spróbuj ruchu, spójrz w przód, cofnij ruch: ten schemat to *przeszukiwanie z nawrotami*."
hints:
  - Ile znaków wpisuje pętla, gdy puste są trzy komórki? A ile zostaje wymazanych?
  - Każdy znak musi zniknąć, zanim przyjdzie kolej na następny.
  - Linia, która wpisuje `None`, wykonuje się raz, po pętli. Jej miejsce jest w pętli, po wywołaniu rekurencyjnym.
mistakes:
  never-rubs-out: Teraz żaden znak nie jest wymazywany. Wszystkie wywołania korzystają z jednej planszy, więc każdy znak musi zniknąć, zanim przyjdzie kolej na następny.
  rubs-out-too-soon: Wymazujesz znak, zanim spojrzysz w przód. Następne wywołanie widzi dokładnie tę samą planszę, więc rekurencja nigdy się nie kończy.
original: f7a2349f895014fd
