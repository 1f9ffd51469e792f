title: Czy można pominąć?
task: Ruch ma **O** i do sprawdzenia są cztery ruchy. Przeszukiwanie sprawdziło dwa pierwsze. W którym przypadku może pominąć resztę i nadal mieć pewność, jaka jest wartość planszy?
options:
  - id: They are worth 0 and 1.
    text: Są warte 0 i 1.
    reason: 1 to wygrana gracza X, czyli ostatnia rzecz, jakiej chce O. Na razie O ma remis, a któryś z dalszych ruchów może wygrywać.
  - id: They are worth 0 and 0.
    text: Są warte 0 i 0.
    reason: Dwa remisy nic nie mówią o pozostałych ruchach. Któryś z nich może jeszcze dać wygraną graczowi O.
  - id: They are worth 1 and -1.
    text: Są warte 1 i -1.
    reason: O bierze najmniejszą wartość, a mniejszej niż -1 nie ma. Plansza jest warta -1, cokolwiek kryją pozostałe ruchy.
  - id: They are worth 1 and 1.
    text: Są warte 1 i 1.
    reason: Po obu tych ruchach O przegrywa. Tym bardziej trzeba szukać dalej.
original: 40c8bef9a33fb962
