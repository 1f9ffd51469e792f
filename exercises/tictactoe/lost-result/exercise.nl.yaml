title: Er ontbreekt een stukje
task: Stel dat de laatste regel van de lus alleen `result(board, move)` was, zonder `board =`. Wat zou er dan gebeuren?
explanation: "Probeer het maar: pas de regel aan en druk op **Uitvoeren**. Stop dan het programma en loop een paar beurten stap voor stap door."
options:
  - id: The game would go on just as before.
    text: Het spel zou gewoon doorgaan, net als eerst.
    reason: Dat zou zo zijn als `result` het meegegeven bord veranderde. Maar dat doet geen van de zeven functies.
  - id: X would move for ever on an empty board.
    text: X zou eindeloos zetten blijven doen op een leeg bord.
    reason: "`result` geeft een nieuw bord terug, en dat wordt nergens bewaard. `board` blijft leeg, dus het spel houdt nooit op."
  - id: Python would stop with an error.
    text: Python zou stoppen met een fout.
    reason: Python zegt er niets van als je een returnwaarde negeert. Daardoor is deze vergissing lastig te vinden.
  - id: X and O would take turns, but no marks would appear.
    text: X en O zouden om de beurt spelen, maar er zouden geen tekens verschijnen.
    reason: Bijna! Maar `player` krijgt alleen het bord mee. Als het bord nooit verandert, kan het antwoord dan veranderen?
original: af1cb73ca6171b31
