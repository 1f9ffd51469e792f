title: Jeden ruch
task: Program tworzy planszę wyrażeniem `[[None] * 3] * 3`, a potem wykonuje `board[0][0] = "X"`. Jak wygląda wtedy plansza?
explanation: "`board[0]`, `board[1]` i `board[2]` to trzy strzałki do **jednego** wiersza. Wewnętrzne `[None] * 3` jest niegroźne. Zapis do komórki zastępuje jej `None`, a sąsiednich komórek nie rusza."
options:
  - id: One X, in the top left corner
    text: Jeden X w lewym górnym rogu
    reason: O to nam chodziło. Ale czy drugi wiersz w ogóle powstał? Pomyśl, co powtarza `* 3`.
  - id: An X in every cell of the top row
    text: X w każdej komórce górnego wiersza
    reason: Wiersz ma trzy osobne miejsca, a `=` zmienia tylko jedno z nich. Pomyśl o liście zewnętrznej.
  - id: An X in every cell of the left column
    text: X w każdej komórce lewej kolumny
    reason: Zewnętrzne `* 3` powtarza strzałkę, a nie wiersz. Wiersz jest tylko jeden, a my widzimy go trzy razy.
  - id: An X in all nine cells
    text: X we wszystkich dziewięciu komórkach
    reason: Zapis trafia tylko pod indeks 0 wiersza. Pod indeksami 1 i 2 nadal jest `None`.
original: a9e0bf2704ee8f4e
