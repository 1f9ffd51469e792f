title: Brakujący kawałek
task: Załóżmy, że ostatnia linia pętli to samo `result(board, move)`, bez `board =`. Co by się stało?
explanation: "Spróbuj: zmień tę linię, naciśnij **Uruchom**, a potem zatrzymaj program i prześledź kilka tur."
options:
  - id: The game would go on just as before.
    text: Gra toczyłaby się tak samo jak wcześniej.
    reason: Tak by było, gdyby funkcja `result` zmieniała planszę, którą dostaje. Ale żadna z siedmiu funkcji tego nie robi.
  - id: X would move for ever on an empty board.
    text: X bez końca robiłby ruchy na pustej planszy.
    reason: "`result` zwraca nową planszę, ale nic jej nie zachowuje. Plansza `board` pozostaje pusta, więc gra nigdy się nie kończy."
  - id: Python would stop with an error.
    text: Python zatrzymałby się z błędem.
    reason: Python bez słowa pozwala zignorować wartość zwracaną. Dlatego tę pomyłkę trudno zauważyć.
  - id: X and O would take turns, but no marks would appear.
    text: X i O graliby na zmianę, ale znaki by się nie pojawiały.
    reason: Blisko! Ale `player` dostaje tylko planszę. Skoro plansza się nie zmienia, to czy odpowiedź tej funkcji może się zmienić?
original: af1cb73ca6171b31
