title: Eén zet
task: Het programma maakt een bord met `[[None] * 3] * 3`, en voert dan `board[0][0] = "X"` uit. Hoe ziet het bord er daarna uit?
explanation: "`board[0]`, `board[1]` en `board[2]` zijn drie pijlen naar **één** rij. De binnenste `[None] * 3` kan geen kwaad. Als je in een vakje schrijft, vervang je de `None` in dat vakje. De vakjes ernaast blijven zoals ze zijn."
options:
  - id: One X, in the top left corner
    text: Eén X, in de hoek linksboven
    reason: Dat was de bedoeling. Maar is er ooit een tweede rij gemaakt? Bedenk wat `* 3` herhaalt.
  - id: An X in every cell of the top row
    text: Een X in elk vakje van de bovenste rij
    reason: Een rij heeft drie aparte plekken, en `=` verandert er maar één. Denk aan de buitenste lijst.
  - id: An X in every cell of the left column
    text: Een X in elk vakje van de linkerkolom
    reason: De buitenste `* 3` herhaalt de pijl, niet de rij. Er is maar één rij, en die zien we drie keer.
  - id: An X in all nine cells
    text: Een X in alle negen vakjes
    reason: Er wordt alleen op index 0 van een rij geschreven. Op index 1 en 2 staat nog steeds `None`.
original: a9e0bf2704ee8f4e
