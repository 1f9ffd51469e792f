title: Jedna z tysiąca
task: Gdy sekret jest liczbą od 1 do 10, bot nigdy nie potrzebuje więcej niż 4 strzałów. Załóżmy, że ustawimy grę i bota na liczby od 1 do 1000. Ilu najwyżej strzałów może potrzebować?
explanation: Na milion liczb wystarczyłoby zaledwie 20 strzałów. Dlatego komputery używają wyszukiwania binarnego, gdy chcą coś znaleźć.
hints:
  - Ile liczb może zostać po jednym pudle? A po dwóch? Licz dalej.
options:
  - id: 10 guesses
    text: 10 strzałów
    reason: "Po każdym pudle zostaje najwyżej połowa: 500, 250, 125, 62, 31, 15, 7, 3 i wreszcie 1. Po dziewięciu pudłach dziesiąty strzał musi trafić."
  - id: 40 guesses
    text: 40 strzałów
    reason: Mniej. Dziel 1000 na pół raz za razem i policz, jak szybko dojdziesz do 1.
  - id: 400 guesses
    text: 400 strzałów
    reason: Sto razy więcej liczb to nie sto razy więcej strzałów. Podwojenie zakresu dodaje tylko jeden.
  - id: 500 guesses
    text: 500 strzałów
    reason: 500 liczb może zostać po pierwszym strzale. Drugi strzał znów podzieli je na pół.
original: 690423fc0644320f
