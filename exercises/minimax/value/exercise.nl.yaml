title: De waarde van een bord
task: |
  Schrijf `value(board)`. De functie geeft 1, 0 of -1 terug: hoe het potje afloopt als beide spelers perfect spelen. Ze moet werken wie er ook aan de beurt is, en ook op uitgespeelde borden.

  Je kunt `player`, `actions`, `result`, `terminal`, `utility` en je eigen `best_for` gebruiken.
hints:
  - Ga uit van `x_turn`. Het basisgeval blijft precies zoals het is.
  - Maak een lijst met de `value` van elk kind van het bord. `player(board)` vertelt je wie daaruit kiest.
  - Voeg voor elke zet `value(result(board, move))` toe. Geef na de lus `best_for(player(board), values)` terug.
mistakes:
  no-base-case: Je zoektocht heeft geen basisgeval, en speelt dus door tot er geen zet meer te kiezen is. Als `terminal(board)` waar is, geef je `utility(board)` terug.
  always-max: Je neemt bij elke beurt de hoogste waarde, alsof O X wil helpen. Vraag aan `player(board)` wie er kiest.
  first-move-only: Je geeft al iets terug nadat je één zet hebt geprobeerd. Verzamel de waarden van alle zetten, en kies na de lus.
  one-move-ahead: Je ziet winst in één zet, maar je kijkt niet verder vooruit. Geef elk kind een score met `value`, want `utility` snapt alleen uitgespeelde borden. En laat je beste waarde niet bij 0 beginnen, want misschien verliest elke zet.
original: 360032d80a4c2f6e
