title: Czwarta wizyta
task: Warunek jest sprawdzany dziewięć razy. Kliknij komórkę, którą odczyta za **czwartym** razem.
explanation: Po górnym wierszu `i` zmienia się na 1, a `j` znów zaczyna od 0. Pętle idą wiersz po wierszu, tak jak czyta się stronę książki.
hints:
  - Pętla wewnętrzna dochodzi do samego końca, zanim zewnętrzna ruszy dalej.
  - W pierwszych trzech wizytach `i` jest równe 0. Ile wyniosą potem `i` oraz `j`?
wrong:
  0, 1: Tak by było, gdybyśmy szli kolumnami w dół. Ale `i` stoi w miejscu, gdy `j` przechodzi przez 0, 1 i 2.
  1, 2: Pętla wewnętrzna nie zawraca. W każdym wierszu znów zaczyna od 0.
  1, 1: To piąta wizyta. Gdy `i` zmienia się na 1, `j` znów zaczyna od 0.
original: 333dd00d969b9acb
