title: Tellen met een memotabel
task: |
  Ook potjes tellen gaat sneller met een memotabel. Vul de gaten in `quick_count(board, memo)` in.

  Staat het bord in `memo`, vertrouw dan op het antwoord dat daar staat. Zo niet, reken het dan uit en sla het op. Deze keer is de tabel een argument, en alle aanroepen moeten hem delen.
hints:
  - "De gaten hebben vier taken: in de tabel kijken, er het antwoord uit halen, hem doorgeven en erin schrijven."
  - De sleutels van de tabel zijn strings. Zoek dus naar `key`, en niet naar `board`.
  - Test `key in memo` en geef `memo[key]` terug. Geef `memo` mee aan de recursieve aanroep. Sla `games` op in `memo[key]`.
mistakes:
  new-table: Elke aanroep krijgt een nieuwe, lege tabel, dus alles wat hij leert, wordt weggegooid. Geef `memo` zelf door.
  board-as-key: Een bord is een lijst, en een lijst kan geen sleutel van een dictionary zijn. Gebruik de string in `key`.
  returns-table: Je geeft de hele tabel terug. Geef alleen terug wat er bij dit bord staat.
phrases:
  It should also hold the board `{key}`.: Ook het bord `{key}` moet erin staan.
  The entry for `{key}` should be {games}.: Bij `{key}` moet {games} staan.
  "The entry `{key}: {games}` is not a board's key with its number of games.": "Het paar `{key}: {games}` is niet de sleutel van een bord met zijn aantal potjes."
original: 1e7e03b7c765368b
