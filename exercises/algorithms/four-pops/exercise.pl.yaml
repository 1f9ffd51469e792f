title: Zdejmujemy cztery razy
task: Co wypisze program?
explanation: Liczba 2 przychodzi późno, ale wchodzi bez kolejki. Liczba 10 poczeka, aż odejdą wszystkie inne.
hints:
  - Za każdym razem zdejmowana jest najmniejsza liczba, jaka w tej chwili jest w kopcu.
wrong:
  7 3 9 4: Tak działa zwykła kolejka. Kopiec najpierw oddaje najmniejszą liczbę.
  2 3 4 6: Gdy zdejmowane są dwie pierwsze liczby, 2 jeszcze nie ma w kopcu.
  3 4 6 7: Zanim zdejmiemy trzecią liczbę, do kopca trafia 2 i od razu idzie na początek.
  3 4 2 10: Liczby 6, 7, 8 i 9 nadal czekają, a wszystkie są mniejsze niż 10.
original: 5c8058f5817d7e7b
