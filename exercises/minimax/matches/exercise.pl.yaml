title: Ostatnia zapałka
task: |
  Dwaj gracze mają wspólną kupkę zapałek. W swojej turze bierzesz 1, 3 albo 4 zapałki, ale nigdy więcej, niż ich jest. Kto weźmie ostatnią, wygrywa.

  Napisz program, który wczytuje liczbę zapałek w kupce, od 1 do 20. Wypisuje `win` (wygrana), jeśli zaczynający gracz może wymusić wygraną, a `lose` (przegrana), jeśli nie może.

  Kupka 2 zapałek daje `lose`: musisz wziąć 1, a przeciwnik bierze ostatnią.
explanation: To był minimax z wartościami `True` i `False`. A zwrócenie wyniku przy pierwszym wygrywającym ruchu to było odcinanie.
hints:
  - Zacznij od przypadku bazowego. Jeśli jest twoja tura, a kupka jest pusta, to kto wziął ostatnią zapałkę?
  - Możesz wygrać, jeśli choć jeden z twoich ruchów zostawia kupkę, przy której przeciwnik *nie może* wygrać.
  - Przejdź pętlą po `[1, 3, 4]`. Jeśli `take <= pile and not can_win(pile - take)`, zwróć `True`. Po pętli zwróć `False`.
mistakes:
  same-player: Po twoim ruchu jest tura przeciwnika. `can_win(pile - take)` mówi, czy wygra *on*, więc zależy ci na wyniku `False`.
  last-match-loses: Grasz tak, jakby wzięcie ostatniej zapałki oznaczało przegraną. Gracz może wziąć wszystkie, które zostały. Jeśli w twojej turze kupka jest pusta, to ostatnią zapałkę wziął przeciwnik, a ty przegrywasz.
  first-move-only: Decydujesz po sprawdzeniu jednego ruchu. Zwróć `False` dopiero po pętli, gdy zawiodą wszystkie ruchy.
original: 0ae41f97962d8173
