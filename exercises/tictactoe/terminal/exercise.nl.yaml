title: Gewonnen of vol
task: |
  Schrijf `terminal(board)`. De functie geeft `True` terug als iemand heeft gewonnen of het bord vol is. Anders geeft ze `False` terug.

  Je mag `winner` en je andere functies gebruiken.
hints:
  - Het spel kan op twee manieren eindigen. Behandel die een voor een. Begin met `winner(board)`.
  - Als niemand heeft gewonnen, is één leeg vakje genoeg om door te spelen.
  - Geef `True` terug als er een winnaar is. Geef daarna `False` terug zodra voor een rij `None in row` geldt. Geef na die lus `True` terug.
mistakes:
  only-full: Iemand kan winnen terwijl er nog vakjes leeg zijn. Vraag het eerst aan `winner(board)`.
  only-won: Je functie mist een gelijkspel. Met een vol bord is het spel afgelopen, ook als niemand heeft gewonnen.
  asks-the-board: Volgens je functie is elk spel afgelopen. Heb je `None in board` geschreven? Dat kijkt naar rijen, niet naar vakjes. Vraag het aan elke rij.
  top-row: Eén volle rij maakt nog geen vol bord. Geef pas `True` terug als de lus ze alle drie heeft gezien.
  no-false: Als het spel doorgaat, geeft je functie `None` terug. Daar is `return False` nodig.
original: 7bb9d08c902321e1
